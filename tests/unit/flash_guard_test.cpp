#include "sim/flash_guard.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace squall::sim {
namespace {

constexpr std::uint32_t kWhite = 0xffffff;
constexpr float kFrame = 1.0F / 60;

// Flashes a square of `side` samples, and returns how many transitions were shown before the guard was at its strictest.
int transitionsLetThrough(FlashGuard& guard, double hertz, int side, std::uint32_t bright = kWhite) {
  std::vector<std::uint32_t> samples(guard.grid().x * guard.grid().y);
  int transitions = 0;
  for (int frame = 0; frame < 120 && guard.speedLimit().value_or(9) > 0.56F; ++frame) {
    transitions = static_cast<int>(2 * hertz * frame * kFrame);
    for (int i = 0; i < side * side; ++i) samples[i / side * guard.grid().x + i % side] = transitions % 2 * bright;
    guard.observe(samples, kFrame);
  }
  return transitions;
}

}  // namespace

TEST(FlashGuard, ActsBeforeTheSeventhTransitionAndLetsGoAfterwards) {
  for (const std::uint32_t bright : {kWhite, 0x000078U}) {
    for (const double hertz : {3.5, 6.0, 15.0}) {
      FlashGuard guard{{640, 480}};
      EXPECT_LE(transitionsLetThrough(guard, hertz, 20, bright), 5) << hertz;
      const std::vector<std::uint32_t> black(guard.grid().x * guard.grid().y);
      for (int second = 0; second < 6; ++second) guard.observe(black, 1);
      EXPECT_FALSE(guard.speedLimit());
    }
  }
}

TEST(FlashGuard, LeavesSlowSmallAndFaintFlashesAlone) {
  const auto limits = [](double hertz, int side, std::uint32_t bright) {
    FlashGuard guard{{640, 480}};
    transitionsLetThrough(guard, hertz, side, bright);
    return guard.speedLimit().has_value();
  };
  EXPECT_FALSE(limits(2.2, 20, kWhite));
  EXPECT_FALSE(limits(10, 7, kWhite));
  EXPECT_FALSE(limits(10, 20, 0x555555));
  EXPECT_EQ((FlashGuard{{160, 120}}.grid().x), 0);
}

}  // namespace squall::sim
