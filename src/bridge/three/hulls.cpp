#include "bridge/three/hulls.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <ranges>

#include "bridge/abi.hpp"

namespace squall::bridge {
namespace {

constexpr double kTick = 1.0 / 60;  // Sea seconds.
constexpr double kLongestRun = 1;   // Seconds of the scene. More is a jump.
constexpr double kLongestHop = 20;  // Metres, on top of a hull's length. Further is a jump too.
constexpr int kTicksToSettle = 150;
constexpr float kShortestProbe = 0.5F;  // Metres. A shorter one would leave the water at every wave.
constexpr float kLeastSpacing = 0.6F;   // Of probes, in their heights. Tuned: a narrow hull rocks too.
constexpr float kPlay = 0.7F;           // Of its draft: how far a hull may rise or sink in the water.
constexpr double kPatchRate = 8;        // A second.
constexpr float kShadow = 0.7F;         // The share of sunlight that a hull stops.

// The surface that is drawn. A small object feels even the short waves that cancel along the playground's boat.
class Water final : public sim::WaterLevel {
 public:
  [[nodiscard]] float levelAt(glm::dvec2 place) const override {
    const effects::ocean::Sea& sea = ocean().sea();
    return sea.shiftAt(sea.restOf(place, sim::Waves::kShaping, 4)).y;
  }
  [[nodiscard]] float bedAt(glm::dvec2 place) const override { return ocean().sea().bedAt(place); }
};

}  // namespace

// Its probes are half under water, and its weight is at their feet, so a hull of any shape rights itself.
void Hulls::Hull::step(float seconds) {
  const float before = floater.level;
  floater.step({probes, sim::kSeaDensity / 2, damping, -probes[0].height / 2}, Water{}, *place, bearing, seconds);
  // Its owner holds it against the flow, so a steep crest would throw it clear and the next would bury it.
  const float held = std::clamp(floater.pose.x, floater.level - play, floater.level + play);
  if (held == floater.pose.x) return;
  floater.pose.x = held;
  floater.rate.x = (floater.level - before) / seconds;
}

void Hulls::Hull::settle() {
  place = goal;
  speed = 0;
  trail = {};
  const float level = Water{}.levelAt(goal);
  floater = {.pose = {level, 0, 0}, .level = level};
  for (int i = 0; i < kTicksToSettle; ++i) step(kTick);
  floater.rate = {ocean().surfaceAt(goal).velocity.y / ocean().stage().values.real("speed"), 0, 0};
}

float Hulls::Hull::churn() const { return std::min(0.25F * speed + 0.2F * ocean().sea().waveHeight(), 1.0F); }

void Hulls::Hull::leaveFoam() {
  const double now = ocean().seaTime();
  Patch& patch = trail[static_cast<std::uint64_t>(std::abs(now) * kPatchRate) % trail.size()];
  if (now - patch.birth > 1 / kPatchRate) patch = {now, *place, std::min(speed / 4, 1.0F)};
}

int Hulls::add(glm::vec2 size, float draft, float damping) {
  Hull& hull =
      hulls_[++names_] = {.size = glm::max(size, 0.01F), .damping = damping, .play = kPlay * std::max(draft, 0.05F)};
  const float height = std::max(2 * draft, kShortestProbe);
  const glm::vec2 spacing = glm::max(hull.size / 3.0F, kLeastSpacing * height);
  for (int i = 0; sim::Probe& probe : hull.probes) {
    const glm::vec2 at = (glm::vec2{i % 3, i / 3} - 1.0F) * spacing;
    probe = {.centre = {at.x, 0, at.y}, .height = height, .width = height, .volume = 1};
    ++i;
  }
  return names_;
}

void Hulls::steer(int name, glm::dvec2 place, double bearing) {
  Hull& hull = hulls_[name];
  // An object that its owner has lost, as at NaN, leaves its hull where it was.
  if (std::abs(place.x) + std::abs(place.y) < 1e8) hull.goal = place;
  if (std::isfinite(bearing)) hull.bearing = bearing;
}

void Hulls::run(Player& sea, double time) {
  const double start = sea.timeline().now();
  const double span = time - start;
  const double seaSpan = span * sea.values().number("speed");
  const bool jumps = span < 0 || span > kLongestRun;
  for (Hull& hull : std::views::values(hulls_)) {
    const double hop = hull.place ? glm::distance(*hull.place, hull.goal) : 0;
    if (jumps || hop > (span > 0 ? kLongestHop + hull.size.y : 0)) hull.place.reset();
    if (span > 0) hull.speed += (static_cast<float>(hop / seaSpan) - hull.speed) * std::min<float>(3 * seaSpan, 1);
  }

  const int ticks = jumps || hulls_.empty() ? 0 : static_cast<int>(std::ceil(seaSpan / kTick - 1e-6));
  for (int i = 1; i <= ticks; ++i) {
    sea.seek(start + span * i / ticks);
    for (Hull& hull : std::views::values(hulls_)) {
      if (!hull.place) continue;
      *hull.place += (hull.goal - *hull.place) / (ticks + 1.0 - i);
      if (i == ticks) hull.place = hull.goal;
      hull.step(static_cast<float>(seaSpan / ticks));
      hull.leaveFoam();
    }
  }
  if (ticks == 0) sea.seek(time);
  for (Hull& hull : std::views::values(hulls_)) {
    if (!hull.place) hull.settle();
  }
}

float Hulls::levelNear(glm::dvec2 place) const {
  double sum = 0;
  double weights = 1e-6;
  for (const Hull& hull : std::views::values(hulls_)) {
    const double weight = hull.size.x * hull.size.y / (1 + glm::dot(hull.goal - place, hull.goal - place));
    sum += weight * hull.floater.level;
    weights += weight;
  }
  return static_cast<float>(sum / weights);
}

void Hulls::mark(glm::vec3 toSun, std::vector<render::Trails::Mark>& marks) const {
  constexpr int kMostStations = 12;
  const glm::dvec2 cast = glm::dvec2{-toSun.x, -toSun.z} / std::max<double>(toSun.y, 0.3);
  marks.clear();
  for (const Hull& hull : std::views::values(hulls_)) {
    // A row of discs along its longer side.
    const float radius = std::min(hull.size.x, hull.size.y) / 2;
    const float run = std::max(hull.size.x, hull.size.y) - 2 * radius;
    const glm::dvec2 along = sim::bearingVector(hull.bearing + (hull.size.x > hull.size.y ? 90 : 0));
    const int stations = std::min(static_cast<int>(2 * run / radius) + 1, kMostStations);
    for (int i = 0; i < stations; ++i) {
      const glm::dvec2 place = hull.goal + along * (stations > 1 ? run * (i / (stations - 1.0) - 0.5) : 0);
      marks.push_back({place, 1.5F * radius + 0.8F, 0.25F + hull.churn(), 0});
      marks.push_back({place + cast * (0.5 * radius), 1.3F * radius + 0.2F, 0, kShadow});
    }
    for (const Patch& patch : hull.trail) {
      const auto age = static_cast<float>(ocean().seaTime() - patch.birth);
      const float foam = patch.foam * (1 - age * kPatchRate / hull.trail.size()) * (0.45F + 0.65F / (1 + age));
      if (patch.foam > 0 && foam > 0.02F)
        marks.push_back({patch.place, (radius + 0.5F) * (1 + 0.45F * std::sqrt(age)), foam, 0});
    }
  }
}

Hulls& hulls() {
  static auto* const kHulls = new Hulls;
  return *kHulls;
}

EXPORT int squall_add_hull(float width, float length, float draft, float damping) {
  return hulls().add({width, length}, draft, damping);
}
EXPORT void squall_remove_hull(int name) { hulls().remove(name); }
EXPORT void squall_steer_hull(int name, double x, double z, double bearing) { hulls().steer(name, {x, z}, bearing); }
EXPORT const glm::vec3* squall_hull_pose(int name) { return &hulls().pose(name); }
EXPORT void squall_run(double time) { hulls().run(*player(), time); }

}  // namespace squall::bridge
