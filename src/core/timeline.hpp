#pragma once

#include <span>
#include <vector>

#include "core/effect.hpp"

namespace squall::core {

// The clock and the taps on it. Moving the clock is instant; the effect follows in catchUp().
class Timeline {
 public:
  explicit Timeline(size_t capacity) : capacity_{capacity} {}

  [[nodiscard]] double now() const { return now_; }
  void tick(double seconds) { now_ += seconds; }
  void seek(double time);
  // Moves on to a whole millisecond, which a link can name.
  void snap();
  // Has the effect start afresh and replay the recent taps.
  void replay() { stale_ = true; }

  // Records a tap now. Past the capacity the oldest is forgotten.
  void tap(glm::dvec3 place);
  void setTaps(std::span<const Tap> taps);
  [[nodiscard]] std::span<const Tap> taps() const { return taps_; }

  // Runs the effect for at most `seconds` towards now. True once it is there.
  bool catchUp(Effect& effect, double seconds);
  // How much of a replay is done, 0 to 1.
  [[nodiscard]] double progress() const { return now_ > start_ ? (reached_ - start_) / (now_ - start_) : 1; }

 private:
  size_t capacity_;
  std::vector<Tap> taps_;  // In time order.
  size_t next_ = 0;        // The first that the effect has not had.
  double now_ = 0;
  double start_ = 0;
  double reached_ = 0;
  bool stale_ = true;
};

}  // namespace squall::core
