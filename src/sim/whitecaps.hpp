#pragma once

#include <span>

#include "sim/fft.hpp"

namespace squall::sim {

// Foam that breaking crests leave on the water. It lives in the last lane of a WaveBand grid's `im`, as the share of
// a cell that is white, and fades to exactly nothing, so the past further back than `life` does not matter.
class Whitecaps {
 public:
  // `cover` is the mean to reach, and `breaking` the root mean square of the grid's breaking field.
  Whitecaps(double cover, double life, double step, float breaking);

  // Writes the foam of `after`, one step on from `before`.
  void age(std::span<const ComplexLanes> before, std::span<ComplexLanes> after) const;

 private:
  float gain_;
  float threshold_;
  float keep_;
  float loss_;
};

}  // namespace squall::sim
