#include "effects/ocean/render/marks.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace squall::effects::ocean {
namespace {

using Marks = std::vector<render::Trails::Mark>;

constexpr int kHullStations = 12;
constexpr float kShadow = 0.85F;     // The share of sunlight that the boat stops.
constexpr double kHullHeight = 0.7;  // Metres, for the length of shadows.
constexpr double kCabinHeight = 1.9;
constexpr double kWindOnSpray = 0.45;  // Of the wind at 10 m, which is what blows just over the water.

void markBody(const World& world, const Body& body, Marks& marks) {
  if (!body.present || body.floater.level - body.floater.pose.x > 2) return;  // Gone, or sunk.
  const Fix fix = body.fix.coasted(world.ocean.seaTime());
  const float churn = std::min(0.25F * static_cast<float>(std::abs(fix.speed)) + 0.2F * world.block.waveHeight, 1.0F);
  if (body.shape != Shape::Boat) return marks.push_back({fix.place, 1.5F, 0.3F + 0.4F * churn, 0});

  const glm::dvec2 cast = glm::dvec2{-world.toSun.x, -world.toSun.z} / std::max<double>(world.toSun.y, 0.3);
  const glm::dvec2 ahead = sim::bearingVector(fix.bearing);
  for (int i = 0; i < kHullStations; ++i) {
    const float along = (i + 0.5F) / kHullStations;
    const glm::vec3 waterline = hullPoint(along, 0.5F);
    const glm::dvec2 place = fix.place - ahead * double{waterline.z};
    marks.push_back({place, waterline.x * 1.15F + 1.1F, churn * (0.9F + 0.7F * along), 0});
    marks.push_back({place + cast * kHullHeight, waterline.x + 0.6F, 0, kShadow});
    if (i > 1 && i < 5) marks.push_back({place + cast * kCabinHeight, 1.4F, 0, kShadow});
  }
}

}  // namespace

void collectMarks(const World& world, Marks& marks) {
  marks.clear();
  for (const Wake::Patch& patch : world.ocean.wake().patches()) {
    const auto age = static_cast<float>(world.ocean.seaTime() - patch.birth);
    const auto left = static_cast<float>(1 - age / patch.life);
    if (left <= 0) continue;
    // It slows, spreads and thins.
    const glm::vec2 drifted = patch.drift * (age / (1 + 0.3F * age));
    const float foam = patch.strength * left * (0.45F + 0.65F / (1 + age));
    marks.push_back({patch.place + glm::dvec2{drifted}, patch.radius * (1 + 0.45F * std::sqrt(age)), foam, 0});
  }
  for (const Body& body : world.ocean.fleet().bodies()) markBody(world, body, marks);
}

void collectPuffs(const World& world, float share, std::vector<render::Spray::Puff>& puffs) {
  constexpr double kInstant = 0.02;  // Seconds.
  const Ocean& ocean = world.ocean;
  const glm::dvec2 breeze = sim::bearingVector(ocean.seaState().bearing) * (kWindOnSpray * ocean.seaState().wind);
  const glm::vec3 wind{breeze.x, 0, breeze.y};
  puffs.clear();
  for (const Spray::Puff& puff : ocean.spray().puffs()) {
    const auto age = static_cast<float>((ocean.seaTime() - puff.birth) / Spray::kLife);
    const float random = glm::fract(puff.velocity.y * 91);
    if (age >= 1 || random > share) continue;
    const glm::dvec3 place = puff.placeAt(ocean.seaTime(), wind);
    if (place.y < puff.place.y - 0.5 - puff.size) continue;  // It has fallen back in.
    const glm::vec3 velocity = (puff.placeAt(ocean.seaTime() + kInstant, wind) - place) / kInstant;
    puffs.push_back({world.local(place), puff.size * (0.6F + 2.2F * age), velocity, age, random,
                     static_cast<float>(puff.place.y) - 0.6F * puff.size});
  }
}

}  // namespace squall::effects::ocean
