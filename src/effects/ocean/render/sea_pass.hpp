#pragma once

#include "effects/ocean/render/shading.hpp"
#include "effects/ocean/render/trail_pass.hpp"

namespace squall::effects::ocean {

// The water's surface: 11 x 11 tiles and the horizon.
class SeaPass {
 public:
  struct Inputs {
    glm::ivec2 size{1};  // Of the picture.
    const gfx::Texture* reflection = nullptr;
    const gfx::Texture* refraction = nullptr;
    Extension::Ripples ripples;
  };

  explicit SeaPass(Shading& shading);

  // Uploads the waves, and draws the trails and caustics.
  void prepare();
  void draw(const Inputs& inputs);

 private:
  void build();
  void drawCaustics();
  [[nodiscard]] unsigned shoreWithin(float tiles) const;
  void use(const Inputs& inputs, unsigned material);

  Shading& shading_;
  TrailPass trails_;
  gfx::Mesh causticSheet_;
  int cells_ = 0;                  // Along a finest tile.
  std::vector<gfx::Mesh> meshes_;  // One for each level, then a side of the horizon.
  std::vector<gfx::Texture> slopes_;
  std::vector<gfx::Texture> shifts_;
  std::vector<std::uint32_t> texels_;
};

}  // namespace squall::effects::ocean
