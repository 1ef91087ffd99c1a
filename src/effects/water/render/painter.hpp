#pragma once

#include <optional>
#include <vector>

#include "effects/water/sprites.hpp"
#include "gfx/sprites.hpp"
#include "render/frame.hpp"

namespace squall::effects::water {

// Draws the scene behind the water: a backdrop that is baked once, then everything that moves.
class Painter {
 public:
  Painter(const render::Setup& setup, const Water& water);

  void draw(const render::Frame& frame, const gfx::Target& canvas);
  // A user's picture is shown without wildlife.
  [[nodiscard]] bool showsWildlife(const render::Frame& frame) const;

 private:
  struct Key {
    Backdrop backdrop = Backdrop::Lake;
    int seed = 0;
    unsigned pictureRevision = 0;
    float aspect = 0;
    bool operator==(const Key&) const = default;
  };

  void bake(const render::Frame& frame);
  void setBlock(const render::Frame& frame) const;
  void drawSprites(const gfx::Pipeline& pipeline, std::span<const Sprite> sprites);

  gfx::Device& device_;
  const Water& water_;
  gfx::Texture lattice_;
  gfx::Pipeline picture_;
  std::vector<gfx::Pipeline> landscapes_, sceneries_;  // By Backdrop.
  std::vector<gfx::Pipeline> families_;
  gfx::Sprites<Sprite> quads_{{4, 4, 4, 4}, kMaxSprites};
  Sprites sprites_;
  std::optional<gfx::Target> backdrop_;
  Key key_;
};

}  // namespace squall::effects::water
