#include "sim/tiles.hpp"

#include <algorithm>
#include <cmath>

namespace squall::sim {

TileGrid::TileGrid(glm::dvec2 viewer, double altitude, double waveHeight) : size{36}, margin(1.4 * waveHeight + 0.8) {
  scale = std::max(size, static_cast<float>(std::max(1.5 * std::abs(altitude), 7 * waveHeight)));
  while (size < scale) size *= 2;
  origin = {std::floor(viewer.x / size) * size, std::floor(viewer.y / size) * size};
}

int TileGrid::level(glm::ivec2 tile) { return std::max(std::max(std::abs(tile.x), std::abs(tile.y)) - 1, 0); }

bool TileGrid::visible(glm::vec2 tile, const glm::mat4& viewProjection, float span) const {
  const glm::vec4 centre = viewProjection * glm::vec4{(tile.x + span / 2) * size, 0, (tile.y + span / 2) * size, 1};
  // The four side planes are w + x, w - x, w + y and w - y in clip space. The fifth, w, drops what is behind the eye.
  for (int plane = 0; plane < 5; ++plane) {
    const float sign = plane == 4 ? 0.0F : plane % 2 == 0 ? 1.0F : -1.0F;
    const auto side = [=](const glm::vec4& clip) { return clip.w + sign * clip[plane / 2]; };
    const float reach =
        (std::abs(side(viewProjection[0])) + std::abs(side(viewProjection[2]))) * (size * span / 2 + margin) +
        std::abs(side(viewProjection[1])) * margin;
    if (side(centre) + reach < 0) return false;
  }
  return true;
}

}  // namespace squall::sim
