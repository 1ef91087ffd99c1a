#include "sim/flash_limiter.hpp"

#include <algorithm>
#include <cmath>

namespace squall::sim {
namespace {

float level(double age, double decay) {
  if (age < 0) return 0;
  const double left = std::clamp(1 - (age - FlashLimiter::kHold) / decay, 0.0, 1.0);
  return static_cast<float>(left * left * left);
}

}  // namespace

void FlashLimiter::request(const Lamp& lamp) {
  const auto sameQuarter = [&](const Lamp& other) { return std::floor(other.time * 4) == std::floor(lamp.time * 4); };
  if (std::ranges::count_if(lamps_, sameQuarter) < kMaxLamps / 5) lamps_.push_back(lamp);
}

void FlashLimiter::requestSole(Lamp lamp) {
  if (!lamps_.empty()) {
    if (std::floor(lamp.time * 2) <= std::floor(lamps_.back().time * 2)) return;
    lamp.time = std::max(lamp.time, lamps_.back().time + kHold);
  }
  lamps_.push_back(lamp);
}

void FlashLimiter::advance(double time) {
  std::erase_if(lamps_, [&](const Lamp& lamp) { return time - lamp.time > kHold + lamp.decay; });
  lit_.clear();
  for (const Lamp& lamp : lamps_) {
    const float power = lamp.power * level(time - lamp.time, lamp.decay);
    if (power >= 0.01F) lit_.emplace_back(lamp).power = power;
  }
}

}  // namespace squall::sim
