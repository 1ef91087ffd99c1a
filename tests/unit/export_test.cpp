// What the simulation hands to exports.
#include <gtest/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "sim/flipbook.hpp"

namespace squall::sim {

TEST(Sinusoids, KeepTheHeightSlopeAndSpeedOfTheirBand) {
  constexpr double kSize = 197;
  constexpr double kTurn = 2 * std::numbers::pi;
  for (const double wind : {6.0, 12.0, 25.0}) {
    WaveBand band{{.size = kSize, .first = 6}};
    band.setSea({.wind = wind, .depth = 1000});
    double heights = 0;
    double slopes = 0;
    const auto waves = band.sinusoids(16);
    ASSERT_EQ(waves.size(), 16);
    for (const glm::vec4 wave : waves) {
      const double k = kTurn * glm::length(glm::vec2{wave}) / kSize;
      heights += wave.z * wave.z / 2;
      slopes += k * k * wave.z * wave.z / 2;
      EXPECT_NEAR(kTurn * wave.w / std::sqrt(9.81 * k), 1, 0.01);
    }
    EXPECT_NEAR(std::sqrt(heights) / band.spread().height, 1, 0.03) << wind;
    EXPECT_NEAR(std::sqrt(slopes) / band.spread().slope, 1, 0.03) << wind;
  }
}

TEST(Flipbook, GivesTheSameFrameWhenApproachedInSteps) {
  const Flipbook::Description description{.sea = {.wind = 18}, .cells = 32, .frames = 8, .bits = 16};
  Flipbook atOnce{description};
  Flipbook stepped{description};
  int steps = 1;
  while (!stepped.approach(3)) ++steps;
  EXPECT_EQ(steps, description.frames + 1);
  EXPECT_EQ(stepped.frame(3).foam, atOnce.frame(3).foam);
  EXPECT_TRUE(stepped.approach(4));
  EXPECT_EQ(stepped.frame(4).displacement.size(), 32 * 32 * 8);
}

}  // namespace squall::sim
