#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <utility>

namespace squall::render {

// Where a picture lies in the frame, as CSS's object-fit and object-position say. Lengths are in frame heights.
struct Framing {
  enum class Fit : std::uint8_t { Cover, Contain, Fill, None, ScaleDown };

  Fit fit = Fit::Cover;
  float height = 1;       // The picture's natural one.
  glm::vec2 share{0.5F};  // Of the spare room, that lies to its left and above it.
  glm::vec2 offset{0};    // Further right and down.

  bool operator==(const Framing&) const = default;

  // Takes a point of the frame to the picture, both 0 to 1 from the top left: a scale, then a shift.
  [[nodiscard]] glm::vec4 mapping(glm::vec2 pixels, float frameAspect) const {
    const glm::vec2 frame{frameAspect, 1};
    const glm::vec2 shape{pixels.x / pixels.y, 1};
    const float contained = std::min(frame.x / shape.x, 1.0F);
    const std::array sizes{shape * std::max(frame.x / shape.x, 1.0F), shape * contained, frame, shape * height,
                           shape * std::min(height, contained)};
    const glm::vec2 size = sizes[std::to_underlying(fit)];
    return {frame / size, -((frame - size) * share + offset) / size};
  }
};

}  // namespace squall::render
