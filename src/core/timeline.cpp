#include "core/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace squall::core {

void Timeline::seek(double time) {
  now_ = time;
  stale_ = true;
}

void Timeline::snap() {
  // The allowance keeps a time that is whole but for rounding from moving a millisecond on.
  now_ = std::ceil(now_ * 1000 - 1e-4) / 1000 + 0.0;
  reached_ = std::min(reached_, now_);
}

void Timeline::tap(glm::dvec3 place) {
  snap();
  if (taps_.size() >= capacity_) {
    taps_.erase(taps_.begin());
    next_ -= next_ > 0 ? 1 : 0;
  }
  taps_.insert(std::ranges::upper_bound(taps_, now_, {}, &Tap::time), {now_, glm::round(place * 1000.0) / 1000.0});
}

void Timeline::setTaps(std::span<const Tap> taps) {
  taps_.clear();
  for (const Tap& tap : taps) taps_.insert(std::ranges::upper_bound(taps_, tap.time, {}, &Tap::time), tap);
  stale_ = true;
}

bool Timeline::catchUp(Effect& effect, double seconds) {
  const double memory = effect.memory();
  if (stale_ || (reached_ < now_ - std::max(memory, 1.0) - 1)) {
    stale_ = false;
    start_ = reached_ = now_ - memory;
    next_ = std::ranges::lower_bound(taps_, start_, {}, &Tap::time) - taps_.begin();
    effect.restart(start_);
  }
  const double goal = std::min(now_, reached_ + seconds);
  for (; next_ < taps_.size() && taps_[next_].time <= goal; ++next_) {
    effect.advance(std::max(taps_[next_].time, reached_));
    effect.tap(taps_[next_]);
  }
  effect.advance(reached_ = goal);
  return goal == now_;
}

}  // namespace squall::core
