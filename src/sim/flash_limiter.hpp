#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <span>
#include <vector>

// What keeps lightning within WCAG 2.3.1: at most three flashes a second, unless they cover under a quarter
// of every 341 x 256 pixel window. Light reaches the picture in one of three ways, and each has its bound here.
namespace squall::sim {

// Broad light: held. A lamp stays at full power for kHold seconds, and a pixel takes its brightest lamp, never a sum.
// Every peak of a pixel's light then lasts at least kHold, however the strikes are timed.
class FlashLimiter {
 public:
  static constexpr double kHold = 0.4;
  static constexpr int kMaxLamps = 24;  // The length of the array in lightning/lamps.frag.

  // A glowing line.
  struct Lamp {
    glm::vec3 from{};
    glm::vec3 to{};
    float power = 1;
    double time = 0;         // When it comes on.
    double decay = 0.55;     // Seconds to go out, after the hold.
    std::uint64_t name = 0;  // For its owner.
  };

  void clear() { lamps_.clear(); }
  // Only the first few in each quarter of a second come on, which bounds the cost of shading.
  void request(const Lamp& lamp);
  // For a shader with a single light, which each lamp takes over from the last. Only the first in each half second
  // comes on, and it waits out the hold of the one before.
  void requestSole(Lamp lamp);
  void advance(double time);

  // Two vectors for each lit lamp: (from, power now) and (to - from, one over its length squared).
  [[nodiscard]] std::span<const glm::vec4> lit() const { return lit_; }
  // The latest lamp to have come on, with its power now.
  [[nodiscard]] const std::optional<Lamp>& sole() const { return sole_; }

 private:
  std::vector<Lamp> lamps_;
  std::optional<Lamp> sole_;
  std::vector<glm::vec4> lit_;
};

// Glow: faint. The colour at a luminance too low to make a flash, and never a saturated red. Linear in and out.
[[nodiscard]] glm::vec3 faint(glm::vec3 color);

// Bolts: small. A flashing pixel lights up at least three times in a second, so the flashing area of a window is at
// most a third of the area lit there in a second. This adds that up, and says how much thinner bolts have to be.
class InkBudget {
 public:
  // Sizes, places and areas are in CSS pixels.
  void reset(glm::vec2 size);
  void add(glm::vec2 place, float areaPerSecond);
  // 0 to 1.
  [[nodiscard]] float widthScale() const;

 private:
  glm::ivec2 cells_{};
  std::vector<float> ink_;
};

}  // namespace squall::sim
