#include "sim/flash_guard.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "sim/flash_limiter.hpp"

namespace squall::sim {
namespace {

constexpr float kAllowedArea = kFlashWindow.x * kFlashWindow.y / 4;
constexpr float kSpacing = 16;  // CSS pixels.
constexpr float kMostSamples = 128;
constexpr float kTransition = 0.1F;
constexpr float kAlarm = 0.72F;  // Of the allowed area. The rest covers the error of sampling.
// Luminance a second. The slowest allows for the shader's gamma of 2, which understates changes near white by 12%.
constexpr float kFastest = 8;
constexpr float kSlowest = 0.55F;

const std::array<float, 256> kLinear = [] {
  std::array<float, 256> table{};
  for (int i = 0; i < 256; ++i) table[i] = i <= 10 ? i / 3294.6F : std::pow((i / 255.0F + 0.055F) / 1.055F, 2.4F);
  return table;
}();

}  // namespace

FlashGuard::FlashGuard(glm::vec2 size) {
  if (size.x * size.y < kAllowedArea) return;
  grid_ = glm::min(glm::ceil(size / kSpacing), kMostSamples);
  const glm::vec2 cell = size / glm::vec2{grid_};
  window_ = glm::min(glm::ivec2{glm::ceil(kFlashWindow / cell)}, grid_);
  share_ = cell.x * cell.y / kAllowedArea;
  samples_.resize(grid_.x * grid_.y);
  alarms_.resize(samples_.size());
  sums_.resize((grid_.x + 1) * (grid_.y + 1));
}

void FlashGuard::Transitions::observe(float value, float ceiling, std::uint32_t now) {
  low = std::min(low, value);
  high = std::max(high, value);
  const bool rose = direction <= 0 && value - low >= kTransition && low < ceiling;
  const bool fell = direction >= 0 && high - value >= kTransition && value < ceiling;
  if (!rose && !fell) return;
  direction = rose ? 1 : -1;
  low = high = value;
  times = {now, times[0], times[1], times[2], times[3], times[4]};
}

// Seven in a second fail. Four at that pace, or six at any, leave time to act.
int FlashGuard::Transitions::alarm(std::uint32_t now) const {
  return now - times[0] < 30 && (now - times[3] < 550 || now - times[5] < 1000) ? direction : 0;
}

int FlashGuard::worstWindow(int direction) {
  const int stride = grid_.x + 1;
  int most = 0;
  for (int y = 0; y < grid_.y; ++y) {
    for (int x = 0, row = 0; x < grid_.x; ++x) {
      row += alarms_[y * grid_.x + x] == direction ? 1 : 0;
      int* sum = &sums_[(y + 1) * stride + x + 1];
      *sum = sum[-stride] + row;
      if (x + 1 < window_.x || y + 1 < window_.y) continue;
      const int* above = sum - window_.y * stride;
      most = std::max(most, *sum - sum[-window_.x] - *above + above[-window_.x]);
    }
  }
  return most;
}

void FlashGuard::observe(std::span<const std::uint32_t> samples, float seconds) {
  now_ += static_cast<std::uint32_t>(std::lround(seconds * 1000));
  int alarmed = 0;
  for (size_t i = 0; i < samples_.size(); ++i) {
    const float r = kLinear[samples[i] & 255U];
    const float g = kLinear[samples[i] >> 8U & 255U];
    const float b = kLinear[samples[i] >> 16U & 255U];
    auto& [general, red] = samples_[i];
    general.observe(0.2126F * r + 0.7152F * g + 0.0722F * b, 0.8F, now_);
    // The standard's 20 parts in 320 of saturated red, scaled to a like threshold.
    red.observe(r >= 4 * (g + b) ? 1.6F * (r - g - b) : 0, 2, now_);
    const int alarm = general.alarm(now_);
    alarms_[i] = static_cast<std::int8_t>(alarm != 0 ? alarm : red.alarm(now_));
    alarmed += alarms_[i] != 0 ? 1 : 0;
  }
  const float area = alarmed * share_ < kAlarm ? 0 : std::max(worstWindow(1), worstWindow(-1)) * share_;
  // It tightens at once, and lets go over a few seconds.
  strictness_ = std::clamp(strictness_ + (area < kAlarm ? -seconds / 4 : 0.15F + 1.5F * (area - kAlarm)), 0.0F, 1.0F);
}

std::optional<float> FlashGuard::speedLimit() const {
  if (strictness_ == 0) return std::nullopt;
  return kFastest * std::pow(kSlowest / kFastest, std::min(1.2F * strictness_, 1.0F));
}

}  // namespace squall::sim
