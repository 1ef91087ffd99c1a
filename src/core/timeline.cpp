#include "core/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <ranges>

namespace squall::core {
namespace {

double rounded(double shape) { return std::round(shape * 100) / 100; }

// Within its limits, and exactly as a link holds it.
Tap tidy(Tap tap) {
  tap.place = glm::round(tap.place * 1000.0) / 1000.0;
  for (double* multiple : {&tap.force.size, &tap.force.strength}) {
    *multiple = std::round(std::clamp(*multiple, Force::kLeast, Force::kMost) * 1000) / 1000;
  }
  return tap;
}

// Keeps `events` in time order and within `capacity`. `next` is the first that the effect has not had.
template <class Event>
void record(std::vector<Event>& events, size_t& next, size_t capacity, const Event& event) {
  if (events.size() >= capacity) {
    events.erase(events.begin());
    next -= next > 0 ? 1 : 0;
  }
  events.insert(std::ranges::upper_bound(events, event.time, {}, &Event::time), event);
}

}  // namespace

void Timeline::seek(double time) {
  if (time != now_) liftFingers();
  now_ = time;
  stale_ = true;
}

void Timeline::snap() {
  // The allowance keeps a time that is whole but for rounding from moving a millisecond on.
  now_ = std::ceil(now_ * 1000 - 1e-4) / 1000 + 0.0;
  reached_ = std::min(reached_, now_);
}

void Timeline::tap(Tap tap) {
  snap();
  tap.time = now_;
  tap.shape = rounded(tap.shape);
  record(taps_, next_, capacity_, tidy(tap));
}

void Timeline::setTaps(std::span<const Tap> taps) {
  taps_.clear();
  for (const Tap& tap : taps) taps_.insert(std::ranges::upper_bound(taps_, tap.time, {}, &Tap::time), tidy(tap));
  stale_ = true;
}

void Timeline::stroke(Stroke stroke) {
  stroke.time = now_;
  stroking_ = true;
  // A mouse reports many times in a frame, and only its last place counts.
  for (Stroke& waiting : std::span{strokes_}.subspan(std::min(nextStroke_, strokes_.size())) | std::views::reverse) {
    if (waiting.time != now_ || waiting.finger != stroke.finger) continue;
    if (waiting.phase != Pointer::Phase::Move || stroke.phase != Pointer::Phase::Move) break;
    waiting = stroke;
    return;
  }
  record(strokes_, nextStroke_, kMaxStrokes, stroke);
}

void Timeline::liftFingers() {
  if (stroking_) stroke({.phase = Pointer::Phase::Cancel, .finger = Stroke::kEveryFinger});
  stroking_ = false;
}

void Timeline::setStrokes(std::span<const Stroke> strokes) {
  strokes_.clear();
  for (const Stroke& each : strokes) record(strokes_, nextStroke_, kMaxStrokes, each);
  stroking_ = !strokes_.empty() && strokes_.back().finger != Stroke::kEveryFinger;
  liftFingers();
  stale_ = true;
}

bool Timeline::outran(double memory) const { return reached_ < now_ - std::max(memory, 1.0) - 1; }

bool Timeline::catchUp(Effect& effect, double seconds, float shape, double memory) {
  if (stale_ || outran(memory)) {
    stale_ = false;
    start_ = reached_ = now_ - memory;
    next_ = std::ranges::lower_bound(taps_, start_, {}, &Tap::time) - taps_.begin();
    nextStroke_ = std::ranges::lower_bound(strokes_, start_, {}, &Stroke::time) - strokes_.begin();
    effect.restart(start_);
  }
  const double goal = std::min(now_, reached_ + seconds);
  const auto strokeUntil = [&](double time) {
    for (; nextStroke_ < strokes_.size() && strokes_[nextStroke_].time <= time; ++nextStroke_) {
      effect.advance(std::max(strokes_[nextStroke_].time, reached_));
      effect.stroke(strokes_[nextStroke_]);
    }
  };
  for (; next_ < taps_.size() && taps_[next_].time <= goal; ++next_) {
    Tap tap = taps_[next_];
    strokeUntil(tap.time);
    effect.advance(std::max(tap.time, reached_));
    if (tap.shape > 0 && tap.shape != rounded(shape)) tap.place = effect.inView(tap.place);
    effect.tap(tap);
  }
  strokeUntil(goal);
  effect.advance(reached_ = goal);
  return goal == now_;
}

}  // namespace squall::core
