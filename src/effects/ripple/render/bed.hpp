#pragma once

#include <optional>

#include "effects/ripple/ripple.hpp"
#include "gfx/program.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::ripple {

// The floor, built in or the user's picture, baked into a texture.
class Bed {
 public:
  explicit Bed(gfx::Device& device);

  // Bakes again if the frame or the values call for it. Its top row is at v = 0.
  const gfx::Texture& floor(const gfx::Frame& frame, const core::Stage& stage);
  // Its size over the picture's: it reaches further, so that refraction finds something there.
  [[nodiscard]] glm::vec2 margin() const { return margin_; }
  [[nodiscard]] const gfx::Texture& lattice() const { return lattice_; }

 private:
  struct Key {
    Floor floor = Floor::Brook;
    int seed = 0;
    unsigned pictureRevision = 0;
    float aspect = 0;
    bool operator==(const Key&) const = default;
  };

  void bake(glm::ivec2 size, const gfx::Texture* picture);
  void bakeGround();

  gfx::Device& device_;
  gfx::Texture lattice_;
  glm::vec2 margin_{1};
  std::optional<gfx::Target> floor_;
  Key key_;
  std::array<gfx::Program, 5> grounds_;
  gfx::Program stones_;
  gfx::Program picture_;
};

}  // namespace squall::effects::ripple
