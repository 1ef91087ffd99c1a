#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "core/input.hpp"

namespace squall::effects::ripple {

// A pointer in the water. It glides to each reported place over the time since the report before, so a drag is the
// same stroke at any event rate. Places are in metres, times in the model's seconds.
struct Finger {
  [[nodiscard]] glm::dvec2 at(double time) const;
  [[nodiscard]] bool hovering() const { return id == core::Stroke::kHovering; }

  int id = 0;
  bool wet = false;   // Still in the water: down, or finishing its glide.
  bool down = false;  // The button is held.
  bool dragged = false;
  glm::dvec2 origin{0};  // Where and when it went in.
  double entered = 0;
  glm::dvec2 from{0};  // The glide.
  glm::dvec2 to{0};
  double start = 0;
  double duration = 0;
  glm::dvec2 previous{0};  // Its place at the last two ticks.
  glm::dvec2 place{0};
};

class Fingers {
 public:
  static constexpr size_t kCapacity = 10;

  // Moving more than `slop` from where it went in turns a click into a drag.
  void observe(const core::Stroke& stroke, double time, double slop);
  void tick(double time);

  [[nodiscard]] const std::array<Finger, kCapacity>& all() const { return fingers_; }
  [[nodiscard]] bool any() const;

 private:
  std::array<Finger, kCapacity> fingers_;
};

}  // namespace squall::effects::ripple
