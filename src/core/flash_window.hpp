#pragma once

#include <glm/vec2.hpp>

namespace squall::core {

// WCAG 2.3.1 lets a quarter of any window of this size flash. In CSS pixels.
inline constexpr glm::vec2 kFlashWindow{341, 256};
inline constexpr float kAllowedFlashArea = kFlashWindow.x * kFlashWindow.y / 4;

}  // namespace squall::core
