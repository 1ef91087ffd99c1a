#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <vector>

namespace squall::sim {

// A glowing line: the broad light that a strike casts.
struct Lamp {
  glm::vec3 from{};
  glm::vec3 to{};
  float power = 1;
  double time = 0;         // When it comes on.
  double decay = 0.55;     // Seconds to go out, after the hold.
  std::uint64_t name = 0;  // For its owner.
};

// The rate limit on strikes. However fast bolts come, a lamp stays at full power for kHold seconds, so the light that
// they cast on a scene peaks under three times a second (WCAG 2.3.1).
class FlashLimiter {
 public:
  static constexpr double kHold = 0.4;
  static constexpr int kMaxLamps = 24;  // As in "blocks/lights.glsl".

  void clear() { lamps_.clear(); }
  // Only the first few in each quarter of a second come on, which bounds the cost of shading.
  void request(const Lamp& lamp);
  // For a scene with a single light, which each lamp takes over from the last. Only the first in each half second
  // comes on, and it waits out the hold of the one before.
  void requestSole(Lamp lamp);
  void advance(double time);

  // The lamps that are on, oldest first, each with its power now.
  [[nodiscard]] std::span<const Lamp> lit() const { return lit_; }
  [[nodiscard]] std::optional<Lamp> sole() const { return lit_.empty() ? std::nullopt : std::optional{lit_.back()}; }

 private:
  std::vector<Lamp> lamps_;
  std::vector<Lamp> lit_;
};

}  // namespace squall::sim
