#include "effects/ocean/helm.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "sim/spectrum.hpp"

namespace squall::effects::ocean {
namespace {

constexpr double kCircle = 110;        // The cruise's radius, in metres.
constexpr double kFirstBearing = 232;  // Shows the default camera the bow and one side.

}  // namespace

Fix Fix::coasted(double until) const {
  return {until, place + sim::bearingVector(bearing) * (speed * (until - time)), bearing, speed};
}

void Helm::setCruise(double speed, double lead) {
  cruiseSpeed_ = speed;
  lead_ = lead;
}

Fix Helm::cruise(double time) const {
  const double bearing = kFirstBearing - std::fmod(glm::degrees((cruiseSpeed_ * time + lead_) / kCircle), 360);
  const glm::dvec2 place = (sim::bearingVector(bearing + 90) - sim::bearingVector(kFirstBearing + 90)) * kCircle;
  return {time, place, bearing, cruiseSpeed_};
}

Fix Helm::retrace(double time) const {
  if (log_.empty()) return cruise(time);
  if (time <= log_.front().time) return log_.size() < kLogLength - 1 ? cruise(time) : log_.front().coasted(time);
  const auto next = std::ranges::lower_bound(log_, time, {}, &Fix::time);
  if (next == log_.end()) return log_.back().coasted(time);
  const Fix from = (next - 1)->coasted(time);
  const Fix to = next->coasted(time);
  const double share = (time - (next - 1)->time) / (next->time - (next - 1)->time);
  return {time, from.place + (to.place - from.place) * share, from.bearing + (to.bearing - from.bearing) * share,
          from.speed + (to.speed - from.speed) * share};
}

void Helm::restart(double time) {
  fix_ = retrace(time);
  turning_ = 0;
  live_ = false;
}

void Helm::step(double time, Orders orders) {
  if (!live_ && (orders.rudder != 0 || orders.throttle != 0)) {
    std::erase_if(log_, [this](const Fix& fix) { return fix.time >= fix_.time; });
    log_.push_back(fix_);
  }
  live_ = !log_.empty() && time > log_.back().time;
  if (!live_) {
    fix_ = retrace(time);
    return;
  }
  const double seconds = time - fix_.time;
  const double bite = std::clamp(8 + 4 * std::abs(fix_.speed), 0.0, 26.0);  // A rudder needs water running past it.
  turning_ += (orders.rudder * bite - turning_) * seconds * 1.5;
  fix_ = fix_.coasted(time);
  fix_.bearing += turning_ * seconds;
  fix_.speed = std::clamp(fix_.speed + orders.throttle * 1.6 * seconds, -2.0, kTopSpeed);
  if (time < log_.back().time + 1) return;
  while (log_.size() >= kLogLength - 1) log_.erase(log_.begin());
  log_.push_back(fix_);
}

void Helm::fendOff(glm::dvec2 seaward, double seconds) {
  if (!live_) return;
  const double closing = -glm::dot(sim::bearingVector(fix_.bearing), seaward) * fix_.speed;
  if (closing <= 0) return;
  fix_.place += seaward * (closing * seconds);
  fix_.speed *= 1 - 2 * seconds;
}

std::vector<double> Helm::save() const {
  std::vector<double> numbers;
  const size_t count = log_.size() + (live_ ? 1 : 0);
  for (size_t i = count - std::min<size_t>(count, kLogLength); i < count; ++i) {
    const Fix& fix = i < log_.size() ? log_[i] : fix_;
    numbers.insert(numbers.end(), {fix.time, fix.place.x, fix.place.y, fix.bearing, fix.speed});
  }
  return numbers;
}

void Helm::load(std::span<const double> numbers) {
  log_.clear();
  for (; numbers.size() >= kNumbers; numbers = numbers.subspan(kNumbers)) {
    if (!log_.empty() && numbers[0] <= log_.back().time) continue;
    log_.push_back({numbers[0], {numbers[1], numbers[2]}, numbers[3], std::clamp(numbers[4], -2.0, kTopSpeed)});
  }
}

}  // namespace squall::effects::ocean
