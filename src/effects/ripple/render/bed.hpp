#pragma once

#include <optional>
#include <vector>

#include "effects/ripple/ripple.hpp"
#include "render/frame.hpp"

namespace squall::effects::ripple {

// The floor, built in or the user's picture, baked into a texture.
class Bed {
 public:
  // `floor` is the one that the first frame shows.
  Bed(const render::Setup& setup, Floor floor);

  // Sets `uFloor`, whose top row is at v = 0, and `uLattice`. It bakes again if the frame or the values call for it.
  // `net` is the gain of the light to paint in, from `uAmbience`.
  void prepare(const render::Frame& frame, const core::Stage& stage, float net);
  // Its size over the picture's: it reaches further, so that refraction finds something there.
  [[nodiscard]] glm::vec2 margin() const { return margin_; }

 private:
  struct Key {
    Floor floor = Floor::Brook;
    int seed = 0;
    unsigned pictureRevision = 0;
    float aspect = 0;
    float net = 0;
    bool operator==(const Key&) const = default;
  };

  void bake(glm::ivec2 size, const render::Pictures& pictures);
  void bakeGround();

  const render::Setup& setup_;
  gfx::Device& device_;
  gfx::Texture lattice_;
  glm::vec2 margin_{1};
  std::optional<gfx::Target> floor_;
  Key key_;
  std::vector<gfx::Pipeline> grounds_;
  gfx::Pipeline stones_, picture_;
};

}  // namespace squall::effects::ripple
