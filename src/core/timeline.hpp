#pragma once

#include <span>
#include <vector>

#include "core/effect.hpp"

namespace squall::core {

// The clock, and the taps and strokes on it. Moving the clock is instant; the effect follows in catchUp().
class Timeline {
 public:
  static constexpr int kMaxStrokes = 4096;  // Half a minute of dragging at 144 frames a second.

  explicit Timeline(size_t capacity) : capacity_{capacity} {}

  [[nodiscard]] double now() const { return now_; }
  void tick(double seconds) { now_ += seconds; }
  void seek(double time);
  // Moves on to a whole millisecond, which a link can name.
  void snap();

  // Records a tap now. Past the capacity the oldest is forgotten.
  void tap(Tap tap);
  void setTaps(std::span<const Tap> taps);
  [[nodiscard]] std::span<const Tap> taps() const { return taps_; }

  // Records a stroke now, in the same way.
  void stroke(Stroke stroke);
  // Any drag that they leave unfinished ends now.
  void setStrokes(std::span<const Stroke> strokes);
  [[nodiscard]] std::span<const Stroke> strokes() const { return strokes_; }

  // Whether replaying what the effect remembers is quicker than running on to now.
  [[nodiscard]] bool outran(const Effect& effect) const { return outran(effect.memory()); }
  // Runs the effect for at most `seconds` towards now, in a picture of that shape. True once it is there.
  bool catchUp(Effect& effect, double seconds, float shape) { return catchUp(effect, seconds, shape, effect.memory()); }
  // The same for a caller that needs only so many seconds of the past.
  bool catchUp(Effect& effect, double seconds, float shape, double memory);
  // How much of a replay is done, 0 to 1.
  [[nodiscard]] double progress() const { return now_ > start_ ? (reached_ - start_) / (now_ - start_) : 1; }

 private:
  [[nodiscard]] bool outran(double memory) const;
  void liftFingers();

  size_t capacity_;
  std::vector<Tap> taps_;  // In time order.
  size_t next_ = 0;        // The first that the effect has not had.
  std::vector<Stroke> strokes_;
  size_t nextStroke_ = 0;
  bool stroking_ = false;  // A finger may be down.
  double now_ = 0;
  double start_ = 0;
  double reached_ = 0;
  bool stale_ = true;
};

}  // namespace squall::core
