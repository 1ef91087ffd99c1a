#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace squall::sim {

// A small picture or volume that repeats. Each is worked out once, which is quicker than compiling a shader.
struct Pattern {
  enum class Layout : std::uint8_t { Rgba8, Rgb10a2, R8 };

  glm::ivec2 size;
  std::vector<std::uint32_t> texels;  // R8 has four to each.
  Layout layout = Layout::Rgba8;
  int slices = 1;
};

// Lace, soft noise, lumps and finer lace. A lace is low along the walls between its holes, where foam lasts longest,
// and its values are spread evenly, so a threshold is the share that it covers.
[[nodiscard]] const Pattern& seaPattern();
// A volume of cloud, with round heads and sharp creases between them.
[[nodiscard]] const Pattern& billowPattern();
// Four channels of white noise: `uLattice` in "passes/value_noise.glsl".
[[nodiscard]] const Pattern& latticePattern();
// Smooth, finer and white noise.
[[nodiscard]] const Pattern& stonePattern();
// Threads of plasma that wind about the middle row. Each channel is a frame of a flipbook.
[[nodiscard]] const Pattern& plasmaPattern();

}  // namespace squall::sim
