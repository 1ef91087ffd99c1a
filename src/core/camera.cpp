#include "core/camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace squall::core {

void Camera::orbit(float yaw, float pitch, float distance) {
  const float turn = glm::radians(yaw);
  const float tilt = glm::radians(pitch);
  eye =
      target + distance * glm::vec3{-std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt)};
}

glm::mat4 Camera::view() const { return glm::lookAt(eye, target, up); }

glm::mat4 Camera::projection() const { return glm::perspective(fieldOfView, aspect, near, far); }

glm::mat3 Camera::clipToRay() const {
  const glm::mat3 axes = glm::transpose(glm::mat3{view()});
  const float reach = std::tan(fieldOfView / 2);
  return {axes[0] * reach * aspect, axes[1] * reach, -axes[2]};
}

glm::vec3 Camera::ray(glm::vec2 position) const {
  return glm::normalize(clipToRay() * glm::vec3{2 * position.x - 1, 1 - 2 * position.y, 1});
}

glm::vec3 Camera::clip(glm::vec3 point) const {
  const glm::vec4 all = viewProjection() * glm::vec4{point, 1};
  return {all.x, all.y, all.w};
}

glm::vec2 Camera::project(glm::vec3 point) const {
  const glm::vec3 at = clip(point);
  return {0.5F + 0.5F * at.x / at.z, 0.5F - 0.5F * at.y / at.z};
}

std::optional<glm::vec2> pulledIntoPicture(glm::vec3 clip) {
  // Shares of the way from the centre to the edge, for a point just outside and for one infinitely far.
  constexpr float kInner = 0.5F;
  constexpr float kOuter = 0.9F;
  const glm::vec2 at = glm::vec2{clip} / std::max(clip.z, 1e-3F);
  if (std::max(std::abs(at.x), std::abs(at.y)) <= 1) return std::nullopt;
  const auto pull = [](float x) {
    return std::abs(x) <= 1 ? x : std::copysign(kOuter - (kOuter - kInner) / std::abs(x), x);
  };
  return glm::vec2{0.5F + 0.5F * pull(at.x), 0.5F - 0.5F * pull(at.y)};
}

}  // namespace squall::core
