#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace squall::effects::ripple {

// The cells under the picture. Their number is about the same at any shape and quality.
struct Grid {
  // `extent` is the water in view, in metres. Open edges get a sponge outside it.
  static Grid covering(glm::dvec2 extent, bool walls);

  bool operator==(const Grid&) const = default;

  glm::ivec2 cells{0};
  double cell = 0;
  int sponge = 0;
};

// A long lens over the water: x right, y up, z down the picture. It moves in as it tilts, to see only `extent`.
struct Viewpoint {
  Viewpoint(glm::vec2 extent, float tiltDegrees);

  // The place on the still surface under a point of the picture, 0 to 1 from the top left.
  [[nodiscard]] glm::vec2 place(glm::vec2 position) const;

  glm::vec3 eye{0};
  glm::mat3 clipToRay{1};  // Takes (x, y, 1) in clip space to a direction.
};

}  // namespace squall::effects::ripple
