// Nothing that the user made is lost, and nothing changes by itself.
#include <gtest/gtest.h>

#include <cmath>

#include "core/history.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "effects/lightning/lightning.hpp"
#include "effects/registry.hpp"
#include "probe_effect.hpp"

namespace squall::testing {
namespace {

using core::Scope;
using Phase = core::Pointer::Phase;

class KeepingTest : public ::testing::Test {
 protected:
  void drag(bool lift = true) {
    for (int i = 0; i <= 20; ++i) {
      const Phase phase = i == 0 ? Phase::Down : i == 20 && lift ? Phase::Up : Phase::Move;
      scene.pointer({.phase = phase, .position = {0.2F + 0.03F * static_cast<float>(i), 0.5F}});
      scene.step(0.016);
    }
  }
  // Near the end of drag()'s path, where the rings of its first touch have not arrived.
  static double wake(core::Scene& of) {
    double sum = 0;
    for (int i = 0; i < 50; ++i) sum += std::abs(of.effect().heightAt({0.15 + 0.003 * i, 0.01}).value_or(0));
    return sum;
  }
  bool has(std::string_view text) { return scene.link(Scope::Moment).contains(text); }

  core::Scene scene{effects::registry()};
  core::Scene twin{effects::registry()};
  core::History history;
};

TEST_F(KeepingTest, ADraggedWakeOutlivesReframingAndIsRebuiltInASavedScene) {
  scene.open("opening=0&paused=1");
  drag();
  const double before = wake(scene);
  ASSERT_GT(before, 1e-3);
  scene.reframe(0.5F);
  EXPECT_EQ(wake(scene), before);
  scene.setAspect(16.0F / 9);
  EXPECT_EQ(wake(scene), before);
  twin.load(scene.save(Scope::Moment), Scope::Moment);
  EXPECT_NEAR(wake(twin), before, 0.05 * before);
}

TEST_F(KeepingTest, AFingerThatWasDownWhenTheSceneWasSavedIsLifted) {
  scene.open("opening=0&life=1");
  drag(false);
  twin.load(scene.save(Scope::Moment), Scope::Moment);
  for (int i = 0; i < 5; ++i) twin.step(0.5);
  EXPECT_FALSE(twin.effect().moving());
}

TEST_F(KeepingTest, EachEffectKeepsItsValuesSeedAndMomentThroughASave) {
  scene.open("fx=water&scale=3&seed=7&t=4&taps=3x0.1");
  const std::string water = scene.link(Scope::Moment);
  set(scene, "fx", "lightning");
  set(scene, "seed", "9");
  twin.load(scene.save(Scope::Moment), Scope::Moment);
  EXPECT_EQ(twin.link(Scope::Moment), "v=1&fx=lightning&seed=9&end");
  set(twin, "fx", "water");
  EXPECT_EQ(twin.link(Scope::Moment), water);
}

TEST_F(KeepingTest, DeletedBarrelsStayDeletedUntilUndone) {
  scene.open("fx=ocean&click=barrel&paused=1&quality=low");
  history.record(scene);
  scene.tap({0.3F, 0.8F});
  ASSERT_TRUE(has("floats="));
  scene.key(core::Key::Delete, true);
  history.record(scene);
  scene.seek(1);
  EXPECT_FALSE(has("floats="));
  ASSERT_TRUE(history.step(scene, -1));
  EXPECT_TRUE(has("floats="));
}

TEST_F(KeepingTest, UndoingALoadedLinkGivesBackTheValuesThatItReplaced) {
  scene.open("fx=water&scale=3");
  set(scene, "fx", "lightning");
  history.record(scene);
  scene.restore("fx=water&scale=5");
  history.record(scene);
  history.step(scene, -1);
  set(scene, "fx", "water");
  EXPECT_EQ(scene.values().number("scale"), 3);
}

TEST_F(KeepingTest, ACoilStandsInTheMiddleWhereverTheCasterWasDragged) {
  scene.open("fx=lightning&spots=-58x16&form=coil");
  const glm::vec3 coil = static_cast<effects::lightning::Lightning&>(scene.effect()).arena().nodes()[0];
  EXPECT_EQ(glm::vec2(coil.x, coil.z), glm::vec2(0));
}

TEST_F(KeepingTest, ADamagedSaveLoadsWithoutFault) {
  scene.open("opening=0&life=0.5");
  drag();
  history.record(scene);
  const std::string saved = scene.save(Scope::Moment) + history.save();
  core::Random random{14};
  for (int i = 0; i < 200; ++i) {
    std::string text = saved;
    for (int j = 0; j < 6; ++j) text[random.below(static_cast<int>(text.size()))] = "&= \n\tx/9-*"[random.below(10)];
    const auto lines = core::split(text, '\n');
    twin.load(lines[0], Scope::Moment);
    history.load(std::span{lines}.subspan(1));
    history.step(twin, -1);
    if (i % 20 == 0) {
      EXPECT_EQ(scene.open(twin.link(Scope::Moment)), core::Warnings{});
    }
  }
}

TEST(Param, ASliderForAPlaceMovesInMetresNearZeroAndStillReachesItsEnds) {
  const core::Param x{.min = -5e6, .max = 5e6, .logarithmic = true};
  EXPECT_NEAR(x.fromShare(0.5), 0, 1e-9);
  EXPECT_LT(x.fromShare(0.5 + 1.0 / 84), 5);  // One pixel of the panel's slider.
  EXPECT_NEAR(x.fromShare(0), -5e6, 1e-3);
  EXPECT_NEAR(x.share(x.fromShare(0.3)), 0.3, 1e-12);
}

}  // namespace
}  // namespace squall::testing
