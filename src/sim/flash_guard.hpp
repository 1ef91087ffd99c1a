#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <vector>

namespace squall::sim {

// The last word on flashing, for every effect. It watches samples of the frames that are shown, and as they near the
// limit of WCAG 2.3.1 it bounds how fast any pixel may change. At its strictest, seven transitions take over a second.
class FlashGuard {
 public:
  // The picture's size in CSS pixels.
  explicit FlashGuard(glm::vec2 size);

  // How many samples observe() takes, spread evenly over the picture. Zero if that is too small to flash.
  [[nodiscard]] glm::ivec2 grid() const { return grid_; }
  // RGBA8, shown `seconds` after the frame before.
  void observe(std::span<const std::uint32_t> samples, float seconds);
  // Relative luminance a second. Nothing while the picture is calm.
  [[nodiscard]] std::optional<float> speedLimit() const;

 private:
  // The opposing changes of one quantity at one sample.
  struct Transitions {
    float low = 1e9F;
    float high = -1e9F;
    int direction = 0;
    std::array<std::uint32_t, 6> times{};  // Milliseconds, newest first.

    void observe(float value, float ceiling, std::uint32_t now);
    // Its direction if it has just turned and is about to be flashing; otherwise zero.
    [[nodiscard]] int alarm(std::uint32_t now) const;
  };

  // The most samples in any window whose alarm is `direction`.
  [[nodiscard]] int worstWindow(int direction);

  glm::ivec2 grid_{0};
  glm::ivec2 window_{0};
  float share_ = 0;  // Of the area that may flash, for each sample.
  std::vector<std::array<Transitions, 2>> samples_;
  std::vector<std::int8_t> alarms_;
  std::vector<int> sums_;
  std::uint32_t now_ = 10'000;
  float strictness_ = 0;
};

}  // namespace squall::sim
