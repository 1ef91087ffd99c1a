#include "effects/storm/storm.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "core/scene.hpp"

namespace squall::effects::storm {
namespace {

constexpr std::array kOnlyStorm{&kInfo};

glm::vec2 onScreen(const Storm& storm, glm::vec3 point) {
  const ocean::Viewpoint view = storm.ocean().viewpoint();
  return view.camera.project(point - glm::vec3{view.place.x, 0, view.place.y});
}

TEST(Storm, ABoltReachesTheSeaInViewAtTimeZeroWhereverTheCameraLooks) {
  core::Scene scene{kOnlyStorm};
  ASSERT_EQ(scene.open("quality=low&paused=1"), core::Warnings{});
  for (const double yaw : {0, 77, -160}) {
    scene.setAspect(16.0F / 9);
    scene.values().set("yaw", yaw);
    const auto& storm = static_cast<const Storm&>(scene.effect());
    const auto bolts = storm.bolts();
    ASSERT_FALSE(bolts.empty());
    EXPECT_GT(bolts[0].front().y, 200);
    EXPECT_EQ(bolts[0].back().y, 0);
    EXPECT_NEAR(onScreen(storm, bolts[0].back()).x, 0.5, 0.35);
    EXPECT_EQ(storm.flash().level, 1);
    scene.setAspect(9.0F / 19.5F);
    EXPECT_EQ(scene.effect().bolts(), bolts) << "in a tall picture";
  }
}

TEST(Storm, AClickStrikesTheWaterUnderThePointerOrBelowIt) {
  core::Scene scene{kOnlyStorm};
  ASSERT_EQ(scene.open("quality=low&rate=0&paused=1"), core::Warnings{});
  const auto& storm = static_cast<const Storm&>(scene.effect());
  EXPECT_EQ(storm.flash().level, 0);
  scene.tap({0.7F, 0.7F});
  EXPECT_LT(glm::distance(onScreen(storm, scene.effect().bolts().at(0).back()), {0.7F, 0.7F}), 0.02F);
  EXPECT_EQ(storm.flash().level, 1);
  scene.tap({0.2F, 0.1F});
  EXPECT_NEAR(onScreen(storm, scene.effect().bolts().at(1).back()).x, 0.2, 0.02);
}

double meanSquareHeight(double rain, double hertz) {
  RainRings rings;
  rings.restart(0);
  for (int frame = 1; frame <= 4 * hertz; ++frame) rings.advance(frame / hertz, rain, 1);
  double sum = 0;
  for (int i = 0; i < RainRings::kCells * RainRings::kCells; ++i)
    sum += std::pow(rings.solver().surface().row(0)[i], 2);
  return sum;
}

TEST(RainRings, GrowWithTheRainAndDoNotDependOnTheFrameRate) {
  const double heavy = meanSquareHeight(100, 30);
  EXPECT_EQ(meanSquareHeight(0, 30), 0);
  EXPECT_NEAR(heavy / meanSquareHeight(33, 30), 3, 1.2);
  EXPECT_NEAR(meanSquareHeight(100, 144) / heavy, 1, 1e-3);
}

}  // namespace
}  // namespace squall::effects::storm
