#include "sim/flash_limiter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>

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
      ASSERT_LE(limiter.lit().size(), 2 * FlashLimiter::kMaxLamps);
      float light = 0;
      for (size_t i = 0; i < limiter.lit().size(); i += 2) light = std::max(light, limiter.lit()[i].w);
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

TEST(FlashLimiter, AFaintColourIsTooDimToFlashAndNeverASaturatedRed) {
  for (int i = 0; i < 27; ++i) {
    const glm::vec3 color = faint(glm::vec3{i % 3, i / 3 % 3, i / 9} / 2.0F);
    EXPECT_LT(glm::dot(color, {0.2126F, 0.7152F, 0.0722F}), 0.1F);
    EXPECT_LT(color.r / (color.r + color.g + color.b), 0.8F);
  }
}

TEST(InkBudget, ThinsBoltsOnlyWhereTheyCrowdOneWindow) {
  constexpr float kLimit = 3 * 21824;
  InkBudget ink;
  ink.reset({1280, 720});
  ink.add({100, 100}, 0.9F * kLimit);
  ink.add({900, 500}, 0.9F * kLimit);
  EXPECT_EQ(ink.widthScale(), 1);
  ink.add({250, 200}, 1.1F * kLimit);
  EXPECT_NEAR(ink.widthScale(), 0.5, 1e-5);
}

}  // namespace
}  // namespace squall::sim
