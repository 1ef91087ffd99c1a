#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

namespace squall::core {

// From 0xRRGGBB to 0 to 1, still in sRGB.
[[nodiscard]] inline glm::vec3 fromHex(std::uint32_t rgb) {
  return glm::vec3{rgb >> 16U, (rgb >> 8U) & 0xffU, rgb & 0xffU} / 255.0F;
}

}  // namespace squall::core
