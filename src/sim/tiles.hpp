#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

namespace squall::sim {

inline constexpr int kTileReach = 5;  // Tiles from the centre one to the edge: 11 x 11 in all.
inline constexpr int kTileLevels = 5;

struct TileGrid {
  // Tiles double in size with altitude and wave height.
  TileGrid(glm::dvec2 viewer, double altitude, double waveHeight);

  [[nodiscard]] static int level(glm::ivec2 tile);
  // False only if no part of the tile can be seen. `viewProjection` takes places measured from `origin`.
  // `span` narrows the test to that share of the side, from `tile` on.
  [[nodiscard]] bool visible(glm::vec2 tile, const glm::mat4& viewProjection, float span = 1) const;

  float scale;        // The size that tiles would have if it could change smoothly. Wave detail follows this.
  float size;         // Metres.
  float margin;       // The furthest that waves move a vertex.
  glm::dvec2 origin;  // The centre tile's lower corner. Everything is drawn relative to it, so floats suffice.
};

}  // namespace squall::sim
