#pragma once

#include <cstdint>

#include "sim/ripple_solver.hpp"

namespace squall::effects::storm {

// Rings from the largest raindrops, on one small patch of water that the sea repeats.
class RainRings {
 public:
  static constexpr int kCells = 64;
  static constexpr double kSize = 3.2;  // Metres.

  RainRings();

  void restart(double time);
  // `rain` is in mm/h.
  void advance(double time, double rain, int seed);
  [[nodiscard]] const sim::RippleSolver& solver() const { return solver_; }

 private:
  void runTo(double time);

  sim::RippleSolver solver_;
  double time_ = 0;
};

}  // namespace squall::effects::storm
