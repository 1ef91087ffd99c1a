#include "effects/water/water.hpp"

#include <gtest/gtest.h>

#include <array>
#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "core/scene.hpp"
#include "effects/water/sprites.hpp"

namespace squall::effects::water {
namespace {

using Phase = core::Pointer::Phase;

constexpr std::array kOnlyWater{&kInfo};

class WaterScene : public testing::Test {
 protected:
  void open(std::string_view link) { ASSERT_EQ(scene.open(link), core::Warnings{}); }
  const Water& water() { return static_cast<const Water&>(scene.effect()); }

  // Returns the left, bottom, right and top edges afterwards.
  glm::vec4 drag(glm::vec2 from, glm::vec2 to) {
    scene.pointer({.phase = Phase::Down, .position = from});
    scene.pointer({.phase = Phase::Move, .position = to});
    scene.pointer({.phase = Phase::Up, .position = to});
    const Pool pool = Pool::from(scene.values());
    return glm::round(glm::vec4{pool.low, pool.high} * 100.0F);
  }

  core::Scene scene{kOnlyWater};
};

TEST_F(WaterScene, TheBodyMovesThePoolAndItsEdgesResizeIt) {
  open("left=0.2&right=0.6&bottom=0.1&level=0.5");
  EXPECT_EQ(drag({0.4F, 0.7F}, {0.5F, 0.5F}), glm::vec4(30, 30, 70, 70));
  EXPECT_EQ(drag({0.5F, 0.3F}, {0.1F, 0.2F}), glm::vec4(30, 30, 70, 80));
  EXPECT_EQ(drag({0.3F, 0.7F}, {0.1F, 0.8F}), glm::vec4(10, 20, 70, 80));
  EXPECT_EQ(drag({0.9F, 0.5F}, {0.5F, 0.5F}), glm::vec4(10, 20, 70, 80));
}

TEST_F(WaterScene, ThePoolCannotBeLostOrTurnedInsideOut) {
  open("left=0.2&right=0.6&bottom=0.1&level=0.5");
  EXPECT_EQ(drag({0.6F, 0.7F}, {-3, 0.7F}), glm::vec4(20, 10, 28, 50));
  EXPECT_EQ(drag({0.24F, 0.7F}, {9, -9}), glm::vec4(92, 60, 100, 100));
}

TEST_F(WaterScene, ASlippedClickLeavesNoGapAtThePicturesEdge) {
  open("level=0.5");
  EXPECT_EQ(drag({0.5F, 0.8F}, {0.515F, 0.8F}), glm::vec4(0, 0, 100, 50));
}

TEST_F(WaterScene, TheSwingIsTheRecipesAtAnyAge) {
  open("period=2&t=86400.25");
  EXPECT_NEAR(water().swing(), std::sin(3 * 86400.25 / 2), 1e-6);
}

TEST_F(WaterScene, AStoneFallsThenRaisesWavesThatSpreadAndDie) {
  open("waves=0&wildlife=0&level=0.5");
  scene.tap({0.5F, 0.25F});
  const auto tallest = [&](float from, float to) {
    float most = 0;
    for (int i = 0; i <= 50; ++i) most = std::max(most, std::abs(water().rise(std::lerp(from, to, i / 50.0F), false)));
    return most;
  };
  scene.step(std::sqrt(1 / Water::kGravity) - 0.01);
  EXPECT_EQ(tallest(-1, 1), 0);
  scene.step(0.2);
  EXPECT_GT(tallest(0, 0.1F), 0.01);
  EXPECT_EQ(tallest(0.5F, 1), 0);
  scene.step(1);
  EXPECT_GT(tallest(0.5F, 1), 0.001);
  scene.step(3);
  EXPECT_EQ(tallest(-1, 1), 0);
}

TEST_F(WaterScene, TheLeapingFishCrossesTheSurfaceAsItSplashes) {
  open("");
  int crossings = 0;
  bool airborne = false;
  for (int frame = 0; frame < 24 * 30; ++frame, scene.step(1.0 / 30)) {
    if ((water().leap()->place.y > water().level()) == airborne) continue;
    airborne = !airborne;
    ++crossings;
    ASSERT_FALSE(water().splashes(true).empty());
    EXPECT_LT(water().splashes(true).back().age, 0.034);
  }
  EXPECT_EQ(crossings, 4);
}

TEST_F(WaterScene, FishStayInTheWaterAndOutOfThePaintedSky) {
  for (const char* link : {"level=0.15", "level=0.3", "level=1", "left=0.1&right=0.4&bottom=0.2&level=0.45",
                           "backdrop=reef&level=0.25", "backdrop=reef&left=0.6&bottom=0.5&level=0.9"}) {
    open(link);
    const Pool pool = Pool::from(scene.values());
    const float top =
        scene.values().choice<Backdrop>("backdrop") == Backdrop::Reef ? pool.high.y : std::min(pool.high.y, 0.46F);
    for (int second = 0; second < 20; ++second, scene.step(1)) {
      scene.tap({0.3F, 0.9F});
      Sprites sprites;
      addWildlife(water(), sprites);
      for (const Sprite& fish : sprites) {
        const bool leaps = water().leap() && fish.place == water().leap()->place;
        if (fish.shape != static_cast<float>(Shape::Fish) || fish.opacity == 0 || leaps) continue;
        const glm::vec2 at = 0.5F + 0.5F * fish.place / glm::vec2{water().stage().aspect, 1};
        ASSERT_TRUE(at.x > pool.low.x && at.x < pool.high.x && at.y > pool.low.y && at.y < top) << link;
      }
    }
  }
}

TEST_F(WaterScene, SpritesFitTheirBufferUnderRapidClicks) {
  for (const core::Preset& preset : kInfo.presets) {
    open(preset.values);
    for (int click = 0; click < 40; ++click, scene.step(0.04)) scene.tap({0.02F * click, 0.9F});
    Sprites sprites;
    addWildlife(water(), sprites);
    addSpray(water(), true, sprites);
    EXPECT_LE(sprites.size(), kMaxSprites);
    for (const Sprite& sprite : sprites) ASSERT_TRUE(std::isfinite(sprite.place.x + sprite.place.y + sprite.angle));
  }
}

}  // namespace
}  // namespace squall::effects::water
