#pragma once

#include <cstdint>

#include "sim/bolt.hpp"

namespace squall::sim {

// The life of one discharge: a leader grows, a return stroke lights the channel, later strokes relight it, and it
// fades.
struct Strike {
  double start = 0;   // The leader sets out.
  double stroke = 0;  // It arrives.
  double end = 0;
  std::uint64_t seed = 0;

  [[nodiscard]] bool alive(double time) const { return start <= time && time < end; }
  [[nodiscard]] glm::dvec3 times() const { return {start, stroke, end}; }
  // `fade` and `flicker` are 0 to 1. With neither, the bolt is at full brightness from its stroke to its end.
  [[nodiscard]] Stroke at(double time, float fade, float flicker) const;
};

// A clock that ticks at (i / rate - lead) for each integer i: these are its ticks in (after, until].
struct Beats {
  Beats(double after, double until, double rate, double lead);

  std::int64_t first;
  std::int64_t last;
};

}  // namespace squall::sim
