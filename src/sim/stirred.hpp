#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>

namespace squall::sim {

// From `low` up to `high`, which is left out.
struct Box {
  glm::ivec2 low{0}, high{0};
};

// The least box round every slope and curvature among the texels of HeightField::pack(). Empty for level water.
[[nodiscard]] Box stirredCells(std::span<const std::uint32_t> texels, glm::ivec2 size);

}  // namespace squall::sim
