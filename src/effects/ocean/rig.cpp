#include "effects/ocean/rig.hpp"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

namespace squall::effects::ocean {
namespace {

constexpr float kClearance = 0.8F;   // Metres between the eye and the surface or the ground.
constexpr float kPort = 0.9F;        // Metres from the eye to where the water meets it, as on a diver's dome port.
constexpr float kDeepestDive = 10;   // Metres, over a bed too deep to see. Further down there is nothing in view.
constexpr float kFurthestDive = 25;  // Metres from the subject. Under water it could not be seen from further off.

void add(core::Values& values, std::string_view key, double change) { values.set(key, values.number(key) + change); }

// The highest ground within a stride, so that a hillside does not cut the near plane.
float groundAround(const Sea& sea, glm::dvec2 place) {
  float highest = sea.bedAt(place);
  if (highest < 0) return highest;
  for (const double bearing : {0, 90, 180, 270}) {
    highest = std::max(highest, sea.bedAt(place + sim::bearingVector(bearing) * 3.0));
  }
  return highest + kClearance;
}

// Lifts the eye so that the surface crosses the middle of the port, and takes the tilt out of its gaze.
void floatAtWaterline(Viewpoint& view, const Sea& sea) {
  core::Camera& camera = view.camera;
  glm::vec3 gaze = glm::normalize(camera.target - camera.eye);
  gaze = glm::normalize(glm::vec3{gaze.x, std::clamp(gaze.y, -0.12F, 0.12F), gaze.z});
  const glm::dvec2 port = view.place + glm::dvec2{gaze.x, gaze.z} * double{kPort};
  camera.eye.y = sea.shiftAt(sea.restOf(port, sim::Waves::kShaping, 4)).y + 0.04F;
  camera.target = camera.eye + gaze;
  camera.near = kPort;
  view.altitude = 0;
  view.atWaterline = true;
}

}  // namespace

Viewpoint viewpointOf(const core::Stage& stage, const Sea& sea, const Subject& subject) {
  const core::Values& values = stage.values;
  const auto mode = values.choice<CameraMode>("camera");
  const double yaw = values.number("yaw") + (mode == CameraMode::Chase ? subject.bearing : 0);
  Viewpoint view;
  core::Camera& camera = view.camera;
  camera.orbit(static_cast<float>(std::fmod(yaw, 360)), values.real("pitch"), values.real("range"));
  const glm::vec3 back = camera.eye;

  float height = 0;
  if (mode == CameraMode::Free) {
    view.place = {values.number("x") + values.number("eyex"), values.number("z") + values.number("eyez")};
    height = view.altitude = values.real("eyey");
  } else {
    view.altitude = values.real("aim") + back.y;
    const bool dives = view.underwater() && mode != CameraMode::Waterline;
    const float share = dives ? std::min(kFurthestDive / values.real("range"), 1.0F) : 1;
    view.place = {subject.place.x + share * back.x, subject.place.z + share * back.z};
    view.altitude *= share;
    height = view.altitude + static_cast<float>(subject.place.y);
  }
  // Which side of the surface the eye is on never depends on the waves, so a passing one cannot make the view flash.
  const float level = sea.levelAt(view.place);
  const float bed = groundAround(sea, view.place) + kClearance;
  if (bed > -kClearance) view.altitude = std::max(view.altitude, kClearance);
  const float clearance = kClearance + 0.06F * sea.waveHeight();
  if (bed < Island::kFloor) height = std::max(height, level - kDeepestDive);
  height = view.underwater() ? std::min(height, level - clearance) : std::max(height, level + clearance);
  height = std::max(height, bed);

  camera.eye = {0, height, 0};
  camera.target = camera.eye - back * (100 / values.real("range"));
  camera.aspect = stage.aspect;
  // A narrow picture widens the lens, so that the boat still fits across it.
  const float reach = std::tan(glm::radians(values.real("lens")) / 2) * std::clamp(0.8F / stage.aspect, 1.0F, 1.8F);
  camera.fieldOfView = 2 * std::atan(reach);
  camera.near = 0.25F + 0.03F * std::max(view.altitude - 10, 0.0F) * (mode == CameraMode::Free ? 0.3F : 1);
  camera.far = 1e6F;
  if (mode == CameraMode::Waterline && sea.bedAt(view.place) < -kClearance) floatAtWaterline(view, sea);
  return view;
}

void turnCamera(core::Values& values, glm::vec2 drag) {
  const double gain = values.choice<CameraMode>("camera") == CameraMode::Free ? -values.number("lens") : 110;
  values.set("yaw", std::remainder(values.number("yaw") + drag.x * gain, 360));
  add(values, "pitch", drag.y * gain);
}

void flyCamera(core::Values& values, glm::vec3 keys, double seconds) {
  const double metres = (10 + std::abs(values.number("eyey"))) * seconds;
  const glm::dvec2 ahead = sim::bearingVector(values.number("yaw")) * metres;
  add(values, "eyex", ahead.x * keys.z - ahead.y * keys.x);
  add(values, "eyez", ahead.y * keys.z + ahead.x * keys.x);
  add(values, "eyey", 0.6 * metres * keys.y);
}

void freeCameraAt(core::Values& values, const Viewpoint& viewpoint) {
  values.set("eyex", viewpoint.place.x - values.number("x"));
  values.set("eyey", viewpoint.altitude);
  values.set("eyez", viewpoint.place.y - values.number("z"));
}

}  // namespace squall::effects::ocean
