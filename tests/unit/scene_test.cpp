#include "core/scene.hpp"

#include <gtest/gtest.h>

#include "core/history.hpp"
#include "probe_effect.hpp"

namespace squall::testing {
namespace {

using core::Scope;

class SceneTest : public ::testing::Test {
 protected:
  void play(double seconds, double rate = 60) {
    for (int i = 0; i < seconds * rate; ++i) {
      scene.effect();
      scene.tick(1 / rate);
    }
  }

  core::Scene scene{probes()};
};

TEST_F(SceneTest, AnyTimeOpensWithTheSameBoundedReplay) {
  for (const double time : {0.0, 2.5, 86400.0, 1e7}) {
    scene.open("t=" + std::to_string(time));
    EXPECT_EQ(probe(scene).now, time);
    EXPECT_EQ(probe(scene).start, time - 4);
    EXPECT_LE(probe(scene).longestStep, 0.25);
  }
}

TEST_F(SceneTest, TapsArriveAtTheirOwnTimeAtAnyFrameRate) {
  for (const double rate : {30.0, 144.0}) {
    scene.open("taps=0.512x0.1x0.2/0.205x0.3x0.4");
    play(1, rate);
    ASSERT_EQ(probe(scene).taps.size(), 2U);
    EXPECT_EQ(probe(scene).taps[0].time, 0.205);
    EXPECT_EQ(probe(scene).taps[1].time, 0.512);
    EXPECT_EQ(probe(scene).taps[1].place, glm::dvec3(0.1, 0.2, 0));
  }
}

TEST_F(SceneTest, ALinkToTheMomentReplaysItsRecentTapsExactly) {
  scene.tap({0.9F, 0.9F});
  play(5);
  scene.tap({0.12345F, 0.5F});
  play(1);
  const std::string link = scene.link(Scope::Moment);
  EXPECT_EQ(link, "v=1&fx=pond&t=6&taps=5x0.123x0.5x0x1.78&end");
  core::Scene opened{probes()};
  opened.open(link);
  ASSERT_EQ(probe(opened).taps.size(), 1U);
  EXPECT_EQ(probe(opened).taps[0].time, probe(scene).taps[1].time);
  EXPECT_EQ(probe(opened).taps[0].place, probe(scene).taps[1].place);
  EXPECT_EQ(scene.link(Scope::Settings), "v=1&fx=pond&end");
}

TEST_F(SceneTest, ALongLinkLosesItsOldestTapsFirst) {
  for (int i = 0; i < 1500; ++i) {
    scene.tap({static_cast<float>(i) / 2000, 0.125F});
    scene.tick(0.002);
  }
  EXPECT_EQ(probe(scene).taps.size(), 1500U);
  const std::string link = scene.link(Scope::Moment, 300);
  EXPECT_LE(link.size(), 300U);
  EXPECT_GT(link.size(), 270U);
  EXPECT_TRUE(link.ends_with("/2.998x0.749x0.125x0x1.78&end") || link.ends_with("/2.998x0.75x0.125x0x1.78&end"))
      << link;
}

TEST_F(SceneTest, PausingStopsTheClockButNotTaps) {
  play(1);
  set(scene, "paused", "1");
  play(1);
  scene.tap({0.5F, 0.5F});
  EXPECT_EQ(probe(scene).now, 1);
  EXPECT_EQ(probe(scene).taps.size(), 1U);
}

TEST_F(SceneTest, SeekingBackForgetsATapUntilItsTimeComesAgain) {
  play(2);
  scene.tap({0.5F, 0.5F});
  scene.seek(1);
  EXPECT_TRUE(probe(scene).taps.empty());
  play(1.5);
  EXPECT_EQ(probe(scene).taps.size(), 1U);
}

TEST_F(SceneTest, OnlyAPausedChangeToTheSimulationReplays) {
  scene.open("fx=sea");
  play(1);
  set(scene, "wind", "9");
  EXPECT_EQ(probe(scene).restarts, 1);
  set(scene, "paused", "1");
  set(scene, "tint", "f00");
  EXPECT_EQ(probe(scene).restarts, 1);
  set(scene, "wind", "10");
  EXPECT_EQ(probe(scene).restarts, 2);
}

TEST_F(SceneTest, EachEffectKeepsItsValuesAndSharesThePlayers) {
  scene.open("rain=7&quality=low");
  set(scene, "fx", "sea");
  set(scene, "wind", "3");
  EXPECT_EQ(scene.link(Scope::Settings), "v=1&fx=sea&wind=3&quality=low&end");
  set(scene, "fx", "pond");
  EXPECT_EQ(scene.link(Scope::Settings), "v=1&fx=pond&rain=7&quality=low&end");
}

TEST_F(SceneTest, UndoTakesBackAWholeGestureAndRedoEndsAtTheNextChange) {
  core::History history;
  scene.open("fx=sea");
  history.record(scene);
  const auto change = [&](const char* key, const char* value, const char* gesture) {
    set(scene, key, value);
    history.record(scene, gesture);
  };
  change("wind", "9", "drag");
  change("wind", "10", "drag");
  change("dir", "5", "turn");
  ASSERT_TRUE(history.step(scene, -1));
  EXPECT_EQ(scene.link(Scope::Settings), "v=1&fx=sea&wind=10&end");
  ASSERT_TRUE(history.step(scene, -1));
  EXPECT_EQ(scene.link(Scope::Settings), "v=1&fx=sea&end");
  EXPECT_FALSE(history.step(scene, -1));
  ASSERT_TRUE(history.step(scene, 1));
  change("boat", "1", "turn");
  EXPECT_FALSE(history.canStep(1));
  ASSERT_TRUE(history.step(scene, -1));
  EXPECT_EQ(scene.link(Scope::Settings), "v=1&fx=sea&wind=10&end");
}

TEST(Param, ALogarithmicSliderHasTheGeometricMeanInTheMiddle) {
  const core::Param fetch{.min = 1, .max = 10000, .step = 1, .logarithmic = true};
  EXPECT_NEAR(fetch.fromShare(0.5), 100, 1e-9);
  const core::Param rain{.max = 200, .step = 0.1, .logarithmic = true};
  EXPECT_EQ(rain.fromShare(0), 0);
  EXPECT_NEAR(rain.share(rain.fromShare(0.3)), 0.3, 1e-12);
}

}  // namespace
}  // namespace squall::testing
