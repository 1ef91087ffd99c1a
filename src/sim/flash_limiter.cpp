#include "sim/flash_limiter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "core/flash_window.hpp"

namespace squall::sim {
namespace {

constexpr int kCellsPerWindow = 4;
constexpr float kInkLimit = 3 * core::kAllowedFlashArea;
constexpr float kFaintLuminance = 0.085F;  // A flash needs a change of 0.1.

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
  sole_.reset();
  for (const Lamp& lamp : lamps_) {
    const float power = lamp.power * level(time - lamp.time, lamp.decay);
    if (power < 0.01F) continue;
    sole_.emplace(lamp).power = power;
    lit_.emplace_back(lamp.from, power);
    const glm::vec3 along = lamp.to - lamp.from;
    lit_.emplace_back(along, 1 / (glm::dot(along, along) + 1e-3F));
  }
}

glm::vec3 faint(glm::vec3 color) {
  // Red is saturated from 80% of the sum of the channels. The white added here keeps it under 70%.
  color += std::max({(color.r - 2.3F * (color.g + color.b)) / 3.6F, 0.02F * color.b, 1e-4F});
  return color * (kFaintLuminance / glm::dot(color, glm::vec3{0.2126F, 0.7152F, 0.0722F}));
}

void InkBudget::reset(glm::vec2 size) {
  cells_ = glm::ivec2{size / core::kFlashWindow * float{kCellsPerWindow}} + kCellsPerWindow;
  ink_.assign(cells_.x * cells_.y, 0);
}

void InkBudget::add(glm::vec2 place, float areaPerSecond) {
  const glm::vec2 cell =
      glm::clamp(place / core::kFlashWindow * float{kCellsPerWindow}, glm::vec2{0}, glm::vec2{cells_ - 1});
  ink_[static_cast<int>(cell.y) * cells_.x + static_cast<int>(cell.x)] += areaPerSecond;
}

float InkBudget::widthScale() const {
  float most = kInkLimit;
  for (int y = 0; y + kCellsPerWindow <= cells_.y; ++y) {
    for (int x = 0; x + kCellsPerWindow <= cells_.x; ++x) {
      float sum = 0;
      for (int i = 0; i < kCellsPerWindow * kCellsPerWindow; ++i) {
        sum += ink_[(y + i / kCellsPerWindow) * cells_.x + x + i % kCellsPerWindow];
      }
      most = std::max(most, sum);
    }
  }
  return kInkLimit / most;
}

}  // namespace squall::sim
