#include "effects/lightning/lightning.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

#include "core/scene.hpp"

namespace squall::effects::lightning {
namespace {

using Phase = core::Pointer::Phase;

constexpr std::array kOnlyLightning{&kInfo};

class LightningScene : public testing::Test {
 protected:
  void open(std::string_view link) { ASSERT_EQ(scene.open(link), core::Warnings{}); }
  const Lightning& lightning() { return static_cast<const Lightning&>(scene.effect()); }
  glm::vec3 node(int index) { return lightning().arena().nodes()[index]; }
  glm::vec2 onScreen(glm::vec3 point) { return lightning().arena().camera().project(point); }
  void doubleClick(glm::vec2 position) {
    scene.pointer({.phase = Phase::Down, .position = position});
    scene.pointer({.phase = Phase::Up, .position = position, .isClick = true, .isDouble = true});
  }

  core::Scene scene{kOnlyLightning};
};

TEST_F(LightningScene, ClassicIsAlwaysOneUnbrokenChainOfSeventeenPointBolts) {
  open("preset=classic&targets=6");
  for (int frame = 0; frame < 90; ++frame, scene.step(1.0 / 60)) {
    const auto bolts = lightning().bolts();
    ASSERT_EQ(bolts.size(), 6) << frame;
    for (size_t i = 0; i < bolts.size(); ++i) {
      ASSERT_EQ(bolts[i].size(), 17);
      ASSERT_EQ(bolts[i].front(), i == 0 ? node(0) : bolts[i - 1].back());
      ASSERT_EQ(bolts[i].back().y, 16);
    }
  }
}

TEST_F(LightningScene, ALeaderStepsDownAndThenStrokesReturnThroughItsChannel) {
  const sim::Strike strike{.start = 0, .stroke = 0.6, .end = 1.6, .seed = 5};
  int hangs = 0;
  int strokes = 0;
  sim::Stroke last = strike.at(0, 1, 1);
  for (int ms = 5; ms < 1600; ms += 5) {
    const sim::Stroke now = strike.at(ms / 1000.0, 1, 1);
    ASSERT_GE(now.reach, last.reach);
    ASSERT_EQ(now.reach < 1, ms < 600);
    hangs += static_cast<int>(ms < 600 && now.reach == last.reach);
    strokes += static_cast<int>(now.trunk > 1.2F * last.trunk);
    last = now;
  }
  EXPECT_GT(hangs, 60);
  EXPECT_GE(strokes, 4);
  EXPECT_GT(strike.at(0.6, 1, 1).trunk, 3 * strike.at(0.59, 1, 1).trunk);
}

TEST_F(LightningScene, WithNoRateOnlyARequestStrikesAndItJoinsItsPoints) {
  open("stage=0&rate=0&branches=0");
  for (int i = 0; i < 20; ++i, scene.step(0.3)) ASSERT_TRUE(lightning().bolts().empty());
  constexpr std::array kPoints{glm::vec2{0.1F, 0.9F}, glm::vec2{0.5F, 0.2F}, glm::vec2{0.95F, 0.6F}};
  ASSERT_EQ(scene.strike(kPoints), core::Warnings{});
  const auto bolts = lightning().bolts();
  ASSERT_EQ(bolts.size(), 2);
  for (size_t i = 0; i < 2; ++i) {
    EXPECT_LT(glm::distance(onScreen(bolts[i].front()), kPoints[i]), 1e-3);
    EXPECT_LT(glm::distance(onScreen(bolts[i].back()), kPoints[i + 1]), 1e-3);
  }
  EXPECT_EQ(scene.strike(std::array<glm::vec2, 33>{}).size(), 1);
}

TEST_F(LightningScene, ARewrittenLinkKeepsTheClockAndTheVisitorsCamera) {
  open("branches=2");
  scene.step(3);
  scene.values().set("yaw", 40);
  ASSERT_TRUE(scene.rewrite("targets=2", "branches=2"));
  EXPECT_EQ(scene.link(core::Scope::Moment), "v=1&fx=lightning&targets=2&yaw=40&t=3&end");
  ASSERT_TRUE(scene.rewrite("yaw=10", "targets=2"));
  EXPECT_EQ(scene.values().number("yaw"), 10);
  EXPECT_FALSE(scene.rewrite("t=1", "yaw=10"));
}

TEST_F(LightningScene, EveryPresetHasABoltAtTimeZeroAndMostOfTheTime) {
  for (const core::Preset& preset : kInfo.presets) {
    open(preset.values);
    EXPECT_FALSE(lightning().bolts().empty()) << preset.name;
    int lit = 0;
    for (int i = 0; i < 40; ++i, scene.step(0.13)) lit += lightning().bolts().empty() ? 0 : 1;
    EXPECT_GE(lit, 38) << preset.name;
  }
}

TEST_F(LightningScene, IsTheSameAtAnyFrameRateAndFromALink) {
  const auto run = [&](int hertz) {
    open("wander=10&rate=2.3&t=86400");
    for (int frame = 0; frame < 2 * hertz; ++frame) {
      if (frame == 3 * hertz / 2) scene.tap({0.3F, 0.8F});
      scene.step(1.0 / hertz);
    }
    scene.values().set("paused", 1);
    return lightning().bolts();
  };
  const auto slow = run(30);
  EXPECT_EQ(run(240), slow);
  open(scene.link(core::Scope::Moment));
  EXPECT_EQ(lightning().bolts(), slow);
}

TEST_F(LightningScene, AClickStrikesUnderThePointerAndThenTheSceneSettles) {
  for (const char* link : {"rate=0", "rate=0&form=sky", "rate=0&form=coil", "rate=0&form=globe"}) {
    open(link);
    EXPECT_FALSE(lightning().moving());
    const glm::vec2 click{0.45F, scene.values().choice<Form>("form") == Form::Globe ? 0.4F : 0.9F};
    scene.tap(click);
    ASSERT_FALSE(lightning().bolts().empty());
    EXPECT_LT(glm::distance(onScreen(lightning().bolts()[0].back()), click), 1e-3F) << link;
    scene.step(3);
    EXPECT_FALSE(lightning().moving());
  }
}

TEST_F(LightningScene, TargetsCanBeDraggedAddedAndRemoved) {
  open("preset=classic&paused=1");
  const glm::vec2 start = onScreen(node(2));
  const glm::vec3 last = node(4);
  scene.pointer({.phase = Phase::Down, .position = start});
  scene.pointer({.phase = Phase::Move, .position = start + glm::vec2{0.05F, 0}});
  scene.pointer({.phase = Phase::Up});
  EXPECT_NEAR(onScreen(node(2)).x, start.x + 0.05F, 0.003F);
  EXPECT_EQ(std::ranges::count_if(lightning().bolts(), [&](const auto& bolt) { return bolt.back() == node(2); }), 1);

  doubleClick({0.3F, 0.95F});
  ASSERT_EQ(lightning().bolts().size(), 5);
  EXPECT_LT(glm::distance(onScreen(node(5) * glm::vec3{1, 0, 1}), {0.3F, 0.95F}), 0.003F);

  doubleClick(onScreen(node(1)));
  EXPECT_EQ(lightning().bolts().size(), 4);
  EXPECT_EQ(node(3), last);
}

TEST_F(LightningScene, NoLinkOrClickingPassesTheSegmentCap) {
  open("targets=100&range=300&rate=30&persist=2&displacement=50&detail=0.02&roughness=0.8&branches=24");
  for (int i = 0; i < 40; ++i, scene.step(0.02)) scene.tap({0.5F, 0.8F});
  size_t segments = 0;
  for (const auto& bolt : lightning().bolts()) segments += bolt.size() - 1;
  EXPECT_LE(segments, kSegmentCap);
  EXPECT_GT(segments, kSegmentCap / 4);
}

TEST_F(LightningScene, TheLevelsViewDoublesTheSegmentsEachSecond) {
  open("preset=classic&view=levels&t=3");
  for (const size_t points : {2, 3, 5, 9, 17, 2}) {
    EXPECT_EQ(lightning().bolts()[0].size(), points);
    scene.step(1);
  }
}

}  // namespace
}  // namespace squall::effects::lightning
