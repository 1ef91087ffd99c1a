#include "effects/ocean/fleet.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace squall::effects::ocean {
namespace {

constexpr float kBuoyDensity = 480;  // kg/m³.

// A dropped body stays where it fell, except that a passing hull shoulders it aside.
Fix mooring(const Body& body, const Fix* boat, double time) {
  const double age = time - body.birth;
  Fix fix{time, body.anchor, 977 * body.birth + 31 * body.anchor.x + 25 * std::sin(age / 5)};
  if (boat == nullptr) return fix;
  const glm::dvec2 ahead = sim::bearingVector(boat->bearing);
  const glm::dvec2 aside{-ahead.y, ahead.x};
  const double along = glm::dot(body.anchor - boat->place, ahead) / 7;
  const double across = glm::dot(body.anchor - boat->place, aside);
  const double room = 2.9 * std::exp(-along * along * along * along) - std::abs(across);
  if (room > 0) fix.place += aside * std::copysign(room, across);
  return fix;
}

}  // namespace

glm::dvec3 Body::position(double time) const {
  const double ahead = time - fix.time;
  return {place.x + velocity.x * ahead, floater.pose.x + floater.rate.x * ahead, place.y + velocity.y * ahead};
}

glm::mat3 Body::axes(double time) const { return floater.axes(fix.bearing, static_cast<float>(time - fix.time)); }

Fleet::Fleet() : bodies_(1) { bodies_.reserve(kMostDropped + 1); }

void Fleet::configure(const core::Values& values) {
  boatDensity_ = values.real("boatdensity");
  barrelDensity_ = values.real("density");
  damping_ = values.real("damping");
  balance_ = values.real("balance");
}

sim::Floater::Build Fleet::buildOf(Shape shape) const {
  const float ballast = shape == Shape::Buoy ? -0.55F : -0.2F;
  return {probesOf(shape),
          shape == Shape::Boat     ? boatDensity_
          : shape == Shape::Barrel ? barrelDensity_
                                   : kBuoyDensity,
          damping_, ballast + balance_ * (shape == Shape::Boat ? 1 : 0.3F)};
}

void Fleet::restart() {
  for (Body& body : bodies_) body.present = false;
}

void Fleet::launch(Body& body, const Sea& sea, double time) const {
  const float level = sea.levelAt(body.place);
  body.floater = {.pose = {level, 0, 0}, .level = level};
  const auto age = static_cast<float>(std::max(time - body.birth, 0.0));
  const float excess = buildOf(body.shape).density / sim::kSeaDensity - 1;
  if (excess > 0) body.floater.pose.x -= 2.5F * excess * age;  // It has been sinking since before the replay.
  if (body.shape != Shape::Boat && age < 0.1F) {
    body.floater.pose += glm::vec3{0.9F, 0.35F, 0.2F};
    body.floater.rate.x = -4;
  }
}

void Fleet::step(const Sea& sea, const Fix* boat, double time, double seconds) {
  for (Body& body : bodies_) {
    const bool isBoat = body.shape == Shape::Boat;
    const bool wasPresent = body.present;
    body.present = isBoat ? boat != nullptr : time >= body.birth;
    if (!body.present) continue;
    body.fix = isBoat ? *boat : mooring(body, boat, time);
    // Bodies surge with the water around them; a hull spans the shorter waves, and feels half of their surge.
    const glm::vec3 surge = (sea.shiftAt(body.fix.place, isBoat ? 1 : 2) + sea.shiftAt(body.fix.place, 2)) / 2.0F;
    const glm::dvec2 place = body.fix.place + glm::dvec2{surge.x, surge.z};
    const bool jumped = !wasPresent || glm::distance(place, body.place) > 5;
    body.velocity = jumped ? glm::dvec2{0} : (place - body.place) / seconds;
    body.place = place;
    if (jumped) launch(body, sea, time);
    body.floater.step(buildOf(body.shape), sea, place, body.fix.bearing, static_cast<float>(seconds));
  }
}

void Fleet::drop(Shape shape, double time, glm::dvec2 place) {
  for (const Body& body : bodies_) {
    if (body.shape == shape && glm::distance(body.anchor, place) < 0.01 && std::abs(body.birth - time) < 0.5) return;
  }
  if (bodies_.size() > kMostDropped) bodies_.erase(bodies_.begin() + 1);
  bodies_.push_back({shape, time, place});
}

std::vector<double> Fleet::save() const {
  std::vector<double> numbers;
  for (const Body& body : bodies().subspan(1)) {
    numbers.insert(numbers.end(), {body.birth, body.anchor.x, body.anchor.y, static_cast<double>(body.shape)});
  }
  return numbers;
}

void Fleet::load(std::span<const double> numbers) {
  bodies_.erase(bodies_.begin() + 1, bodies_.end());
  for (; numbers.size() >= kNumbers; numbers = numbers.subspan(kNumbers)) {
    drop(numbers[3] < 1.5 ? Shape::Barrel : Shape::Buoy, numbers[0], {numbers[1], numbers[2]});
  }
}

}  // namespace squall::effects::ocean
