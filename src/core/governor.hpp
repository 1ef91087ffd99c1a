#pragma once

#include <array>
#include <cstdint>

#include "core/effect.hpp"

namespace squall::core {

// quality=auto: finds the best tier and resolution that hold the frame rate, from the time between frames.
//
// That time cannot tell a slow GPU from a slow display or a busy processor, so every step is an experiment. A step down
// that does not help is undone, and the pace is accepted as the device's. A step up that fails is tried again, ever
// more rarely.
//
// It is plain data, because a page has one GPU: its figures hand one governor round, as bytes.
class Governor {
 public:
  struct Setting {
    Quality quality;
    float scale;  // Of the canvas's resolution along each axis.
    bool operator==(const Setting&) const = default;
  };

  // Why it is not higher.
  enum class Limit : std::uint8_t { Measuring, None, Graphics, DisplayOrProcessor };

  // A frame was drawn at `now`, `seconds` after the last. A second report of one `now` is another figure's, and
  // ignored.
  void observe(double now, double seconds, float pixelRatio);
  // What is drawn has changed, so steps that have failed are worth trying again.
  void rethink();
  [[nodiscard]] Setting setting(float pixelRatio) const { return settingOf(rung_, pixelRatio); }
  [[nodiscard]] Limit limit() const;

 private:
  static constexpr int kRungs = 7;
  static constexpr double kFirstWait = 0.5;  // Seconds.

  struct Window {
    double interval;  // The mean, without the slowest frames.
    bool steady;
  };

  [[nodiscard]] static Setting settingOf(int rung, float pixelRatio);
  [[nodiscard]] double cost(int rung) const;
  [[nodiscard]] int above(int rung) const;
  [[nodiscard]] bool holds(int rung, double interval, bool steady = false) const;
  [[nodiscard]] Window closeWindow();
  void judgeDescent(Window window);
  void descend(double interval);
  void acceptPace(double interval);
  void climb(Window window);
  void move(int rung);

  float pixelRatio_ = 1;
  double now_ = -1;
  int rung_ = 1;          // 0 is the dearest.
  double onRung_ = 0;     // Seconds for which it has held the frame rate.
  bool wasSlow_ = true;   // The last window was slow, or nothing is known yet.
  int climbedFrom_ = -1;  // While a step up is on probation.
  // A descent: the last rung that was worth reaching, and its interval.
  int descentFrom_ = -1;
  double descentInterval_ = 0;
  // An interval that less drawing did not shorten, or 0; and the seconds until that is checked again.
  double pace_ = 0;
  double paceLeft_ = 0;
  double paceTrust_ = 0;
  std::array<double, kRungs> failures_{};  // How often each rung has been too dear.

  std::array<double, 48> samples_{};
  int count_ = 0;
  int skip_ = 1;  // Frames after a change, which pay for allocating and baking.
  double elapsed_ = 0;
};

}  // namespace squall::core
