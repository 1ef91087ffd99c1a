#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "sim/height_field.hpp"

namespace squall::effects::ripple {

struct Leaf {
  glm::vec3 centre{0};  // Metres.
  float radius = 0;
  glm::vec2 slope{0};
  float angle = 0;
  float kind = 0;  // 0 to 1: picks the colour and outline.
};

// A leaf rides the waves about a fixed place, so it has no state of its own and comes to rest with the water.
[[nodiscard]] Leaf floatLeaf(int seed, int index, glm::dvec2 extent, const sim::HeightField& surface);

}  // namespace squall::effects::ripple
