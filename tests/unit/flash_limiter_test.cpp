#include "sim/flash_limiter.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"

namespace squall::sim {
namespace {

TEST(FlashLimiter, PeaksOfLightAreAtLeastTheHoldApartHoweverStrikesAreTimed) {
  for (const double rate : {1.5, 2.5, 4.0, 9.0, 60.0}) {
    core::Random random{static_cast<int>(rate * 10)};
    FlashLimiter limiter;
    float before = 0;
    double lastRise = -1;
    int falls = 0;
    for (double time = 0; time < 20; time += 0.005) {
      if (random.uniform() < rate * 0.005)
        limiter.request({.power = static_cast<float>(random.uniform()), .time = time});
      limiter.advance(time);
      ASSERT_LE(limiter.lit().size(), FlashLimiter::kMaxLamps);
      float light = 0;
      for (const Lamp& lamp : limiter.lit()) light = std::max(light, lamp.power);
      if (light > before) lastRise = time;
      ASSERT_TRUE(light >= before || time - lastRise > 1.0 / 3 + 0.05) << time;
      falls += light < before ? 1 : 0;
      before = light;
    }
    EXPECT_GT(falls, 0);
  }
}

TEST(FlashLimiter, ASoleLampKeepsItsPlaceForTheWholeHold) {
  core::Random random{1};
  FlashLimiter limiter;
  std::uint64_t shown = 0;
  double since = -1;
  int changes = 0;
  for (double time = 0; time < 30; time += 0.005) {
    if (random.uniform() < 0.03) limiter.requestSole({.time = time, .name = random.bits()});
    limiter.advance(time);
    if (!limiter.sole() || limiter.sole()->name == shown) continue;
    ASSERT_GT(time - since, 1.0 / 3 + 0.05);
    shown = limiter.sole()->name;
    since = time;
    ++changes;
  }
  EXPECT_GT(changes, 45);
}

}  // namespace
}  // namespace squall::sim
