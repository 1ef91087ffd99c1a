#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace squall::sim {

// A small picture that repeats, in 32-bit texels. Each is worked out once, which is quicker than compiling a shader.
struct Pattern {
  glm::ivec2 size;
  std::vector<std::uint32_t> texels;
};

// RGBA8: foam lace, soft noise, and two slices of billows, the second being the first moved on by (37, 17) texels.
[[nodiscard]] const Pattern& seaPattern();
// RGBA8, all alike: cloud with round heads and sharp creases between them.
[[nodiscard]] const Pattern& stormPattern();
// RGB10_A2: smooth, finer and white noise.
[[nodiscard]] const Pattern& stonePattern();
// RGBA8: threads of plasma that wind about the middle row. Each channel is a frame of a flipbook.
[[nodiscard]] const Pattern& plasmaPattern();

}  // namespace squall::sim
