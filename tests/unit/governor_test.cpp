#include "core/governor.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace squall::core {
namespace {

struct Outcome {
  Governor::Setting setting;
  double lastChange;  // Seconds.
  double interval;
};

// A minute on a device that takes `mediumMs` for a full-resolution medium frame and shows frames on a vsync.
Outcome simulate(double mediumMs, double refresh, float pixelRatio) {
  Governor governor{pixelRatio};
  Outcome outcome{governor.setting(), 0, 0};
  for (double time = 0; time < 60; time += outcome.interval) {
    const auto [quality, scale] = outcome.setting = governor.setting();
    const double tier = std::array{0.5, 1.0, 2.2}[static_cast<size_t>(quality)];
    outcome.interval = std::ceil(mediumMs / 1000 * tier * scale * scale * refresh) / refresh;
    governor.observe(outcome.interval);
    if (governor.setting().quality != quality || governor.setting().scale != scale) outcome.lastChange = time;
  }
  return outcome;
}

TEST(Governor, AFastDeviceGetsHighAtFullResolution) {
  for (const double refresh : {60.0, 144.0}) {
    const Outcome outcome = simulate(3, refresh, 2);
    EXPECT_EQ(outcome.setting.quality, Quality::High);
    EXPECT_EQ(outcome.setting.scale, 1);
  }
}

TEST(Governor, IsNotFooledByAThirtyHertzCap) {
  for (const float pixelRatio : {1.0F, 2.0F, 3.0F}) {
    const Outcome outcome = simulate(4, 30, pixelRatio);
    EXPECT_GE(outcome.setting.quality, Quality::Medium) << pixelRatio;
    EXPECT_EQ(outcome.setting.scale, 1) << pixelRatio;
  }
}

TEST(Governor, ADenseScreenGivesUpPixelsBeforeTheFrameRate) {
  const Outcome outcome = simulate(45, 60, 3);
  EXPECT_EQ(outcome.setting.quality, Quality::Medium);
  EXPECT_LT(outcome.interval, 0.017);
}

TEST(Governor, SettlesInAboutTwoSecondsOnAnyDeviceAndStays) {
  for (const float pixelRatio : {1.0F, 1.25F, 2.0F, 3.0F}) {
    for (const double refresh : {30.0, 60.0, 120.0}) {
      for (int step = 0; step < 23; ++step) {  // Up to 160 ms, past which even the last rung is too dear.
        const double ms = 2 * std::pow(1.22, step);
        const Outcome outcome = simulate(ms, refresh, pixelRatio);
        EXPECT_LT(outcome.lastChange, 2.5) << ms << " ms, " << refresh << " Hz, ratio " << pixelRatio;
        EXPECT_LE(outcome.interval, 1 / 24.0 + 1e-9) << ms << " ms, " << refresh << " Hz, ratio " << pixelRatio;
      }
    }
  }
}

TEST(Governor, IgnoresASingleHitch) {
  Governor governor;
  for (int i = 0; i < 600; ++i) governor.observe(i % 100 == 50 ? 0.4 : 1 / 60.0);
  EXPECT_EQ(governor.setting().quality, Quality::High);
}

}  // namespace
}  // namespace squall::core
