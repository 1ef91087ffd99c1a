#pragma once

#include <array>

#include "core/effect.hpp"

namespace squall::core {

// quality=auto: finds the best tier and resolution that hold the frame rate, from the time between drawn frames.
class Governor {
 public:
  struct Setting {
    Quality quality;
    float scale;  // Of the canvas's resolution along each axis.
  };

  explicit Governor(float pixelRatio = 1);

  void observe(double frameSeconds);
  [[nodiscard]] Setting setting() const { return ladder_[rung_]; }

 private:
  static constexpr int kRungs = 7;

  void decide(double interval);
  void move(int rung);
  [[nodiscard]] double cost(int rung) const;

  std::array<Setting, kRungs> ladder_;  // Dearest first.
  int rung_ = 1;
  int best_ = 0;               // Rungs above this have failed, and are not tried again.
  int worst_ = kRungs - 1;     // Rungs below this were no faster.
  int left_ = -1;              // The rung just left for being slow,
  double leftInterval_ = 0;    // and how slow it was.
  double display_ = 1.0 / 60;  // The shortest interval that the display or a power-saving cap allows.
  std::array<double, 24> samples_{};
  int count_ = 0;
  int skip_ = 2;  // Frames after a change, which pay for compiling and allocating.
  double elapsed_ = 0;
};

}  // namespace squall::core
