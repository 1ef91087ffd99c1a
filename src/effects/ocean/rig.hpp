#pragma once

#include <cstdint>

#include "core/camera.hpp"
#include "core/effect.hpp"
#include "effects/ocean/sea.hpp"

namespace squall::effects::ocean {

enum class CameraMode : std::uint8_t { Orbit, Chase, Free, Waterline };

struct Viewpoint {
  // Its eye is above or below `place`, at x = z = 0: floats could not hold a place 1,000 km out.
  core::Camera camera;
  glm::dvec2 place{0};
  float altitude = 0;        // What the eye's height would be on a level sea.
  bool atWaterline = false;  // The surface cuts through the lens.

  [[nodiscard]] bool underwater() const { return altitude < 0; }
};

// What the orbit and chase cameras look at.
struct Subject {
  glm::dvec3 place{0};
  double bearing = 0;
};

// The camera that the values describe, kept clear of the surface and the ground.
[[nodiscard]] Viewpoint viewpointOf(const core::Stage& stage, const Sea& sea, const Subject& subject);

// `drag` is in picture heights.
void turnCamera(core::Values& values, glm::vec2 drag);
// `keys` is (right, up, forward), each -1 to 1.
void flyCamera(core::Values& values, glm::vec3 keys, double seconds);
// Puts the free camera where another one is.
void freeCameraAt(core::Values& values, const Viewpoint& viewpoint);

}  // namespace squall::effects::ocean
