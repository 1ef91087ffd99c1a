// The part of Ocean that answers the pointer and the keys.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "effects/ocean/ocean.hpp"

namespace squall::effects::ocean {

std::optional<glm::dvec3> Ocean::locate(glm::vec2 position) const {
  const Viewpoint view = viewpoint();
  const glm::vec3 ray = view.camera.ray(position);
  const float side = view.underwater() ? -1 : 1;
  // Each step is as long as the gap to the surface allows, on waves no steeper than one in two.
  float distance = 0;
  for (int i = 0; i < 400 && distance < 2e4F; ++i) {
    const glm::dvec2 place = view.place + glm::dvec2{ray.x * distance, ray.z * distance};
    const float gap = side * (view.camera.eye.y + ray.y * distance - sea_.levelAt(place));
    if (gap < 0.01F + 0.001F * distance) {
      if (sea_.groundAt(place) > 0) break;
      return glm::dvec3{sea_.restOf(place, 2, 4), stage_.values.number("click")};
    }
    distance += gap / (std::abs(ray.y) + (gap > sea_.waveHeight() ? 0.1F : 0.5F));
  }
  return std::nullopt;
}

glm::dvec3 Ocean::inView(glm::dvec3 place) const {
  if (place.z > 0.5) return place;  // A barrel or buoy has its own place in the world.
  const Viewpoint view = viewpoint();
  const auto position = core::pulledIntoPicture(view.camera.clip({place.x - view.place.x, 0, place.y - view.place.y}));
  return position ? glm::dvec3{glm::dvec2{locate(*position).value_or(place)}, 0} : place;
}

bool Ocean::isOnBoat(glm::vec2 position) const {
  if (!fleet_.boat().present) return false;
  const Viewpoint view = viewpoint();
  const glm::vec3 centre{fleet_.boat().position(seaTime_) -
                         glm::dvec3{view.place.x, view.camera.eye.y - 1, view.place.y}};
  const glm::vec3 ray = view.camera.ray(position);
  // An ellipsoid around the hull and the wheelhouse, scaled to a unit sphere.
  const glm::vec3 radii{2.2F, 2.2F, 5.2F};
  const glm::mat3 axes = fleet_.boat().axes(seaTime_);
  return glm::dot(ray, centre) > 0 &&
         glm::length(glm::cross(glm::normalize(ray * axes / radii), centre * axes / radii)) < 1;
}

core::PointerResult Ocean::pointer(const core::Pointer& pointer) {
  using enum core::Pointer::Phase;
  if (pointer.phase == Hover)
    return {.cursor = isOnBoat(pointer.position) ? core::Cursor::Grab : core::Cursor::Default};
  if (pointer.phase == Down && ++fingers_ == 1) {
    pointerId_ = pointer.id;
    leading_ = isOnBoat(pointer.position);
  } else if (pointer.phase == Move && pointer.id == pointerId_ && fingers_ == 1 && !leading_) {
    turnCamera(stage_.values, (pointer.position - pointer_) * glm::vec2{stage_.aspect, 1});
  }
  if (pointer.id == pointerId_) pointer_ = pointer.position;
  if (pointer.phase != Up && pointer.phase != Cancel) return {.cursor = core::Cursor::Grabbing};
  fingers_ = std::max(fingers_ - 1, 0);
  pointerId_ = -1;
  leading_ = false;
  return {.tap = pointer.isClick};
}

void Ocean::key(core::Key key, bool down) {
  const unsigned bit = 1U << static_cast<unsigned>(key);
  keys_ = down ? keys_ | bit : keys_ & ~bit;
}

float Ocean::axis(core::Key positive, core::Key negative) const {
  const auto held = [this](core::Key key) { return static_cast<float>(keys_ >> static_cast<unsigned>(key) & 1U); };
  return held(positive) - held(negative);
}

Helm::Orders Ocean::orders() const {
  using enum core::Key;
  if (!leading_ || isOnBoat(pointer_)) {
    return mode_ == CameraMode::Free ? Helm::Orders{} : Helm::Orders{axis(Right, Left), axis(Forward, Back)};
  }
  // Head for the water under the pointer, faster the further away it is.
  const Viewpoint view = viewpoint();
  const glm::vec3 ray = view.camera.ray(pointer_);
  const double distance = std::abs(view.altitude) / std::max(std::abs(ray.y), 0.03F);
  const glm::dvec2 to = view.place + glm::dvec2{ray.x, ray.z} * distance - fleet_.boat().place;
  const double error = std::remainder(glm::degrees(std::atan2(to.x, -to.y)) - helm_.fix().bearing, 360);
  return {std::clamp(error / 25, -1.0, 1.0), std::clamp(glm::length(to) / 3 - helm_.fix().speed, -1.0, 1.0)};
}

void Ocean::zoom(double factor) {
  if (mode_ == CameraMode::Free) {
    flyCamera(stage_.values, {0, 0, 1}, 2 * std::log(factor));
  } else {
    stage_.values.set("range", stage_.values.number("range") / factor);
  }
}

}  // namespace squall::effects::ocean
