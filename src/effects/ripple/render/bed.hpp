#pragma once

#include <optional>

#include "effects/ripple/ripple.hpp"
#include "gfx/program.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::ripple {

// What does not move: the floor, built in or the user's picture, and the sky. Both are baked into textures.
class Bed {
 public:
  // The floor reaches this far past the picture, so that refraction finds something there.
  static constexpr float kMargin = 1.06F;

  explicit Bed(gfx::Device& device);

  // Bakes again if the frame or the values call for it. Its top row is at v = 0.
  const gfx::Texture& floor(const gfx::Frame& frame, const core::Stage& stage);
  [[nodiscard]] const gfx::Texture& sky() const { return sky_.texture(); }
  [[nodiscard]] const gfx::Texture& lattice() const { return lattice_; }

 private:
  struct Key {
    Floor floor = Floor::Brook;
    int seed = 0;
    unsigned pictureRevision = 0;
    float aspect = 0;
    bool operator==(const Key&) const = default;
  };

  void bakeGround();

  gfx::Device& device_;
  gfx::Texture lattice_;
  gfx::Target sky_;
  std::optional<gfx::Target> floor_;
  Key key_;
  std::array<gfx::Program, 5> grounds_;
  gfx::Program stones_;
  gfx::Program picture_;
};

}  // namespace squall::effects::ripple
