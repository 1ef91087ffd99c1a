#pragma once

#include <optional>

#include "core/effect.hpp"
#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace squall::effects::ripple {

// The sunlight that reaches the floor, laid out like the surface above it. Red holds a quarter of the brightness.
class Caustics {
 public:
  explicit Caustics(gfx::Device& device);

  // `bend` is how far a full-range slope moves a ray, and `region` the corners of what must be lit, in the
  // surface's uv. Not for Quality::Low.
  const gfx::Texture& draw(const gfx::Texture& surface, glm::ivec2 cells, glm::vec2 bend, glm::vec4 region,
                           core::Quality quality);

 private:
  gfx::Device& device_;
  gfx::Program gather_;
  gfx::Program scatter_;
  std::optional<gfx::Target> target_;
};

}  // namespace squall::effects::ripple
