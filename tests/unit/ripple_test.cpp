#include "effects/ripple/ripple.hpp"

#include <gtest/gtest.h>

#include <array>
#include <glm/geometric.hpp>

#include "core/scene.hpp"
#include "core/text.hpp"
#include "effects/ripple/leaves.hpp"
#include "ripple_theory.hpp"
#include "sim/ripple_history.hpp"

namespace squall::effects::ripple {
namespace {

using Phase = core::Pointer::Phase;

constexpr std::array kOnlyRipple{&kInfo};

class RippleScene : public testing::Test {
 protected:
  void open(std::string_view link) { ASSERT_EQ(scene.open(core::concat({"opening=0&", link})), core::Warnings{}); }
  const Ripple& ripple() { return static_cast<const Ripple&>(scene.effect()); }
  double height(double x, double z) { return *ripple().heightAt({x, z}); }

  void play(double seconds, int hertz = 4) {
    for (int i = 0; i < std::lround(seconds * hertz); ++i) scene.step(1.0 / hertz);
    scene.effect();
  }

  // The mean square height.
  double roughness() {
    const sim::HeightField& field = ripple().surface();
    double sum = 0;
    for (int i = 0; i < field.size.x * field.size.y; ++i) sum += field.row(0)[i] * field.row(0)[i];
    return sum / (field.size.x * field.size.y);
  }

  core::Scene scene{kOnlyRipple};
};

TEST_F(RippleScene, ATapFollowsTheHankelIntegralAtEverySizeAndTime) {
  double worst = 1;
  for (const int drop : {3, 5, 10, 20}) {
    open(core::concat({"drop=", core::formatNumber(drop, 0)}));
    scene.tap({0.5F, 0.5F});
    for (const double time : {0.5, 1.0, 1.5}) {
      play(0.5);
      const auto expected = [&](double r) { return theory::ringHeight(r, time, drop / 1000.0, 0.3); };
      worst = std::min(worst, theory::correlation([&](double r) { return height(r, 0); }, expected, 0.45));
    }
  }
  RecordProperty("worst", core::formatNumber(worst, 4));
  EXPECT_GT(worst, 0.95);
}

TEST_F(RippleScene, RingsAreRoundAndUnderThePointerAtAnyAspect) {
  for (const float aspect : {21.0F / 9, 1.0F, 9 / 19.5F}) {
    scene.setAspect(aspect);
    open("drop=7");
    scene.tap({0.4F, 0.55F});
    play(0.5);
    const glm::dvec2 centre{-0.1, 0.05 / aspect};
    const auto along = [&](glm::dvec2 way) {
      return [=, this](double r) { return height(centre.x + r * way.x, centre.y + r * way.y); };
    };
    EXPECT_GT(theory::correlation(along({1, 0}), along({0, -1}), 0.18), 0.98) << aspect;
    EXPECT_GT(theory::correlation(along({1, 0}), along({-0.8, -0.6}), 0.18), 0.98) << aspect;
  }
}

TEST_F(RippleScene, ADragHasTheSameEnergyAtTenAndAThousandEventsASecond) {
  std::vector<double> energies;
  for (const int rate : {10, 1000}) {
    open("walls=1&life=12");
    scene.pointer({.phase = Phase::Down, .position = {0.2F, 0.5F}});
    scene.pointer({.phase = Phase::Move, .position = {0.2F, 0.5F}});
    for (int frame = 1, sent = 0; frame <= 60; ++frame) {
      play(1.0 / 60, 60);
      while (sent < frame * rate / 60) {
        scene.pointer({.phase = Phase::Move, .position = {0.2F + 0.6F * ++sent / rate, 0.5F}});
      }
    }
    scene.pointer({.phase = Phase::Up, .position = {0.8F, 0.5F}});
    play(0.5);
    energies.push_back(roughness());
  }
  RecordProperty("ratio", core::formatNumber(energies[0] / energies[1], 3));
  EXPECT_NEAR(energies[0] / energies[1], 1, 0.1);
}

TEST_F(RippleScene, TwoFingersEachLeaveAWake) {
  open("size=2");
  for (int frame = 0; frame <= 15; ++frame, play(1.0 / 30, 30)) {
    for (const int id : {0, 1}) {
      const glm::vec2 position{0.25F + 0.5F * id, 0.3F + 0.03F * frame};
      scene.pointer({.phase = frame == 0 ? Phase::Down : Phase::Move, .id = id, .position = position});
    }
  }
  EXPECT_GT(std::abs(height(-0.5, 0.25)), 1e-3);
  EXPECT_NEAR(height(-0.5, 0.25), height(0.5, 0.25), 1e-5);
}

TEST_F(RippleScene, AScribbleAtExtremeValuesStaysBoundedAndThenSettles) {
  open("walls=1&strength=3&drop=30&damping=0&life=12&speed=2");
  scene.pointer({.phase = Phase::Down, .position = {0.5F, 0.5F}});
  for (int frame = 0; frame < 40; ++frame, play(0.05, 20)) {
    scene.pointer(
        {.phase = Phase::Move, .position = {0.5F + 0.6F * std::sin(frame), 0.5F + 0.6F * std::sin(2.3F * frame)}});
  }
  scene.pointer({.phase = Phase::Up});
  EXPECT_LT(roughness(), 1);
  play(6.5);
  EXPECT_FALSE(ripple().moving());
  EXPECT_EQ(roughness(), 0);
}

TEST_F(RippleScene, WallsKeepWavesThatOpenEdgesLetOut) {
  std::vector<double> left;
  for (const auto* link : {"walls=1", "walls=0"}) {
    open(link);
    scene.tap({0.5F, 0.5F});
    play(4);
    left.push_back(roughness());
  }
  EXPECT_GT(left[0], 20 * left[1]);
}

TEST_F(RippleScene, HalfSpeedTakesTwiceAsLong) {
  std::vector<double> heights;
  for (const int slowness : {1, 2}) {
    open(slowness == 1 ? "speed=1" : "speed=0.5");
    scene.tap({0.5F, 0.5F});
    play(0.5 * slowness);
    heights.push_back(height(0.1, 0));
  }
  EXPECT_GT(std::abs(heights[0]), 1e-4);
  EXPECT_NEAR(heights[0], heights[1], 1e-6);
}

TEST_F(RippleScene, ItOpensOnADropUnlessToldNotTo) {
  open("");
  EXPECT_FALSE(ripple().moving());
  open("opening=1");
  EXPECT_TRUE(ripple().moving());
  EXPECT_GT(roughness(), 1e-8);
}

TEST_F(RippleScene, ALeafRisesWithTheWaterUnderIt) {
  open("drop=30");
  const Leaf calm = floatLeaf(1, 0, ripple().extent(), ripple().surface());
  scene.tap(glm::vec2{calm.centre.x, calm.centre.z} / glm::vec2{ripple().extent()} + 0.5F);
  const Leaf lifted = floatLeaf(1, 0, ripple().extent(), ripple().surface());
  EXPECT_EQ(calm.centre.y, 0);
  EXPECT_NEAR(lifted.centre.y / height(calm.centre.x, calm.centre.z), 1, 0.1);
}

TEST_F(RippleScene, HoldingFeedsOneHistorySourceUntilReleased) {
  open("model=history&life=2");
  scene.pointer({.phase = Phase::Down, .position = {0.5F, 0.5F}});
  play(5);
  const double before = height(0.04, 0);
  play(1);
  EXPECT_GT(std::abs(before), 1e-4);
  EXPECT_NEAR(height(0.04, 0), before, 1e-6);
  scene.pointer({.phase = Phase::Up, .position = {0.5F, 0.5F}});
  play(2.5);
  EXPECT_FALSE(ripple().moving());
}

TEST(RippleLayout, ATiltedCameraSeesOnlySimulatedWater) {
  for (const glm::vec2 extent : {glm::vec2{1, 0.4F}, {1, 2.2F}}) {
    for (const float tilt : {0.0F, 30.0F, 60.0F}) {
      for (const glm::vec2 corner : {glm::vec2{0, 0}, {1, 1}}) {
        const glm::vec2 share = glm::abs(Viewpoint{extent, tilt}.place(corner)) / extent;
        EXPECT_LE(std::max(share.x, share.y), 0.5001F);
        EXPECT_TRUE(tilt > 0 || std::min(share.x, share.y) > 0.4999F);
      }
    }
  }
}

TEST(RippleHistory, HeightIsTheQueueAtTheAgeOfTheDistanceFadedByThatAge) {
  sim::RippleHistory history;
  history.configure(120, 0.6);  // A centimetre a slot.
  for (int tick = 0; tick < 40; ++tick) {
    if (tick < 30) history.disturb({0, 0}, static_cast<float>(tick + 1));
    history.tick();
  }
  EXPECT_EQ(history.sourceCount(), 1U);
  EXPECT_EQ(history.heightAt({0.05, 0}, 0), 0);
  EXPECT_NEAR(history.heightAt({0, 0.125}, 0), 27.5 * (120 - 12.5) / 120, 1e-4);
  EXPECT_EQ(history.heightAt({0.41, 0}, 0), 0);

  history.disturb({0, 0.13}, 12);
  history.tick();
  EXPECT_NEAR(history.heightAt({0, 0.13}, 0), 12 + 28.0 * (120 - 13) / 120, 1e-4);

  sim::HeightField field{{64, 48}, 0.02};
  history.draw(field, 0.4);
  for (int i = 0; i < 64 * 48; ++i) {
    const glm::dvec2 place = (glm::dvec2{glm::ivec2{i % 64, i / 64}} - glm::dvec2{31.5, 23.5}) * 0.02;
    ASSERT_NEAR(field.row(0)[i], history.heightAt(place, 0.4), 1e-3);
  }
}

TEST(RippleHistory, SourcesGoOnceTheirLastDisturbanceOutlivesThem) {
  sim::RippleHistory history;
  history.configure(120, 1);
  for (int i = 0; i < 200; ++i) history.disturb({i, 0}, 1);
  for (int tick = 0; tick < 121; ++tick) history.tick();
  EXPECT_EQ(history.sourceCount(), sim::RippleHistory::kMaxSources);
  history.tick();
  EXPECT_EQ(history.sourceCount(), 0U);
}

// A sponge that is thinner than the waves sends them back as straight bands.
TEST_F(RippleScene, RingsLeaveTheSmallestPond) {
  open("size=0.3");
  scene.tap({0.5F, 0.5F});
  const auto steepest = [&] {
    double most = 0;
    for (int i = 0; i < 400; ++i) {
      const auto [row, column] = std::div(i, 20);
      const glm::dvec2 place{0.015 * column - 0.14, 0.008 * row - 0.076};
      most = std::max(most, glm::length(ripple().surface().slopeAt(place)));
    }
    return most;
  };
  play(0.25);
  const double early = steepest();
  play(1.5);
  EXPECT_LT(steepest(), 0.02 * early);
}

}  // namespace
}  // namespace squall::effects::ripple
