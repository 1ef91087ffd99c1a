#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace squall::core {

// A perspective camera in a right-handed world with y up.
struct Camera {
  glm::vec3 eye{0, 0, 1};
  glm::vec3 target{0};
  glm::vec3 up{0, 1, 0};
  float fieldOfView = 0.8F;  // Vertical, in radians.
  float aspect = 16.0F / 9;
  float near = 0.1F;
  float far = 1000;

  // Looks at `target` from `distance` away. Angles are in degrees: yaw 0 looks along -z, yaw 90 along +x, and a
  // positive pitch looks down.
  void orbit(float yaw, float pitch, float distance);

  [[nodiscard]] glm::mat4 view() const;
  [[nodiscard]] glm::mat4 projection() const;
  [[nodiscard]] glm::mat4 viewProjection() const { return projection() * view(); }

  // Takes (x, y, 1) in clip space to a world direction, not normalised.
  [[nodiscard]] glm::mat3 clipToRay() const;
  // The unit direction through a point of the picture, 0 to 1 from the top left.
  [[nodiscard]] glm::vec3 ray(glm::vec2 position) const;
  // The inverse of ray(), for points in front of the camera.
  [[nodiscard]] glm::vec2 project(glm::vec3 point) const;
  // Clip space's x, y and w.
  [[nodiscard]] glm::vec3 clip(glm::vec3 point) const;
};

// For a point outside the picture, given as clip space's x, y and w: a position inside it and on the same side, 0 to 1
// from the top left. Points that were apart stay apart. Nothing for a point that is in the picture already.
[[nodiscard]] std::optional<glm::vec2> pulledIntoPicture(glm::vec3 clip);

}  // namespace squall::core
