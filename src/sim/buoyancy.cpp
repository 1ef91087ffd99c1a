#include "sim/buoyancy.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "sim/spectrum.hpp"

namespace squall::sim {
namespace {

constexpr float kAddedMass = 0.5F;  // Of the water displaced, which moves with the body.
constexpr float kFastestRise = 15;  // m/s.
constexpr float kFastestTurn = 4;   // rad/s.

}  // namespace

[[gnu::noinline]] glm::mat3 Floater::axes(double bearing, float ahead) const {
  const glm::vec2 heading{bearingVector(bearing)};
  const float pitch = pose.y + rate.y * ahead;
  const float roll = pose.z + rate.z * ahead;
  const glm::vec3 flat{-heading.y, 0, heading.x};
  const glm::vec3 aft{-heading.x * std::cos(pitch), -std::sin(pitch), -heading.y * std::cos(pitch)};
  const glm::vec3 side = flat * std::cos(roll) + glm::cross(aft, flat) * std::sin(roll);
  return {side, glm::cross(aft, side), aft};
}

void Floater::step(const Build& build, const WaterLevel& water, glm::dvec2 place, double bearing, float seconds) {
  const glm::mat3 frame = axes(bearing);
  const glm::vec2 heading{bearingVector(bearing)};
  const float upright = std::abs(frame[1].y);
  glm::vec3 lift{0};     // Displaced volume, and its moments about the centre of mass.
  glm::vec3 inertia{0};  // Whole volume, and its second moments.
  float levels = 0;
  float lowest = 0;
  float tallest = 0;
  for (const Probe& probe : build.probes) {
    const glm::vec3 at = frame * probe.centre;
    const float span = glm::mix(probe.width, probe.height, upright);
    const float surface = water.levelAt(place + glm::dvec2{at.x, at.z});
    const float wet = std::clamp((surface - pose.x - at.y) / span + 0.5F, 0.0F, 1.0F);
    // A part-filled column is lifted at the middle of its wet end.
    const glm::vec3 arm = at - frame[1] * (build.balance + (1 - wet) * probe.height / 2 * frame[1].y);
    const glm::vec2 flat{arm.x, arm.z};
    lift += wet * probe.volume * glm::vec3{1, glm::dot(flat, heading), glm::dot(flat, {-heading.y, heading.x})};
    const float own = probe.height * probe.height / 6;
    inertia +=
        probe.volume * glm::vec3{1, probe.centre.z * probe.centre.z + own, probe.centre.x * probe.centre.x + own};
    levels += surface;
    lowest = std::min(lowest, at.y - span / 2);
    tallest = std::max(tallest, probe.height);
  }

  const float share = build.density / kSeaDensity;
  const float wet = lift.x / inertia.x;
  const auto gravity = static_cast<float>(kSeaGravity);
  lift.x -= share * inertia.x;
  rate += gravity * lift / (inertia * (share + kAddedMass * wet)) * seconds;

  // Drag is against the water's own rise, and implicit, so no damping is too strong for the step.
  const float mean = levels / static_cast<float>(build.probes.size());
  const glm::vec3 flow{wet < 1 ? std::clamp((mean - level) / seconds, -5.0F, 5.0F) : 0, 0, 0};
  const float drag = build.damping * 0.8F * std::sqrt(gravity / tallest) * std::min(wet / share + 0.05F, 1.0F);
  const glm::vec3 limit{kFastestRise, kFastestTurn, kFastestTurn};
  rate = glm::clamp(flow + (rate - flow) / (1 + drag * seconds), -limit, limit);
  level = mean;
  pose += rate * seconds;

  if (const float rest = water.bedAt(place) - lowest; pose.x < rest) {
    pose.x = rest;
    rate = {std::max(rate.x, 0.0F), rate.y * 0.9F, rate.z * 0.9F};
  }
}

}  // namespace squall::sim
