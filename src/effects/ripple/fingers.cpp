#include "effects/ripple/fingers.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace squall::effects::ripple {
namespace {

constexpr double kLongestGlide = 0.11;  // Seconds. A longer silence was a rest, not a slow mouse.

}  // namespace

glm::dvec2 Finger::at(double time) const {
  return time >= start + duration ? to : glm::mix(from, to, std::max(time - start, 0.0) / std::max(duration, 1e-9));
}

void Fingers::observe(const core::Stroke& stroke, double time, double slop) {
  using Phase = core::Pointer::Phase;
  const auto owns = [&](const Finger& each) {
    return each.down && (each.id == stroke.finger || stroke.finger == core::Stroke::kEveryFinger);
  };
  if (stroke.phase == Phase::Up || stroke.phase == Phase::Cancel) {
    for (Finger& each : fingers_) {
      if (!owns(each)) continue;
      each.down = false;
      each.wet = each.dragged;
    }
    return;
  }
  const glm::dvec2 place = stroke.place;
  auto finger = std::ranges::find_if(fingers_, owns);
  // A replay can begin in the middle of a drag.
  if (stroke.phase == Phase::Down || finger == fingers_.end()) {
    if (finger == fingers_.end()) finger = std::ranges::find(fingers_, false, &Finger::wet);
    if (finger == fingers_.end()) return;
    *finger = {.id = stroke.finger, .wet = true, .down = true, .entered = time, .start = time};
    finger->origin = finger->from = finger->to = finger->previous = finger->place = place;
    return;
  }
  // Reports that arrive within one frame share its time, and extend one glide.
  if (time > finger->start) {
    finger->from = finger->at(time);
    finger->duration = std::min(time - finger->start, kLongestGlide);
    finger->start = time;
  }
  finger->to = place;
  finger->dragged = finger->dragged || glm::distance(place, finger->origin) > slop;
}

void Fingers::tick(double time) {
  for (Finger& finger : fingers_) {
    // A pointer that only passes over leaves the water when it rests.
    if (finger.hovering() && time > finger.start + kLongestGlide) finger.down = false;
    finger.wet = finger.down || (finger.wet && finger.place != finger.to);
    finger.previous = finger.place;
    finger.place = finger.at(time);
  }
}

bool Fingers::any() const { return std::ranges::any_of(fingers_, &Finger::wet); }

}  // namespace squall::effects::ripple
