#include "effects/ocean/ocean.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/random.hpp"
#include "core/scene.hpp"
#include "effects/registry.hpp"
#include "sim/tiles.hpp"

namespace squall::effects::ocean {
namespace {

constexpr double kPi = std::numbers::pi;

class StillWater final : public sim::WaterLevel {
 public:
  [[nodiscard]] float levelAt(glm::dvec2 /*place*/) const override { return 0; }
  [[nodiscard]] float bedAt(glm::dvec2 /*place*/) const override { return -12; }
};

sim::Floater settle(Shape shape, float density, float balance = -0.2F) {
  sim::Floater floater{.pose = {1, 0.1F, 0.2F}};
  for (int i = 0; i < 1200; ++i) floater.step({probesOf(shape), density, 1, balance}, StillWater{}, {}, 40, 1.0F / 60);
  return floater;
}

// The volume of the drawn hull below the water, by slices far finer than the probes.
double displacedBy(const sim::Floater& boat) {
  constexpr int kSteps = 120;
  double volume = 0;
  for (int i = 0; i < kSteps * kSteps; ++i) {
    const auto at = [i](float along, float up) {
      const int slice = i / kSteps;
      return hullPoint((slice + along) / kSteps, (i % kSteps + up) / kSteps);
    };
    const glm::vec3 middle = at(0.5F, 0.5F);
    if ((boat.axes(0) * glm::vec3{0, middle.y, middle.z}).y + boat.pose.x > 0) continue;
    volume += 2 * middle.x * std::abs(glm::cross(at(1, 0.5F) - at(0, 0.5F), at(0.5F, 1) - at(0.5F, 0)).x);
  }
  return volume;
}

class OceanScene : public ::testing::Test {
 protected:
  Ocean& open(const std::string& link) {
    EXPECT_EQ(scene.open(link), core::Warnings{});
    return ocean();
  }
  Ocean& ocean() { return static_cast<Ocean&>(scene.effect()); }
  void run(double seconds) {
    for (int i = 0; i < seconds * 4; ++i) scene.step(0.25);
    scene.effect();
  }
  glm::dvec3 boatPlace() { return ocean().fleet().boat().position(ocean().seaTime()); }

  core::Scene scene{registry()};
};

}  // namespace

TEST(Tiles, FiveLevelsFillElevenByElevenAndRecentreByWholeTiles) {
  std::array<int, sim::kTileLevels> counts{};
  for (int i = 0; i < 121; ++i) ++counts.at(sim::TileGrid::level({i % 11 - 5, i / 11 - 5}));
  EXPECT_EQ(counts, (std::array{9, 16, 24, 32, 40}));
  EXPECT_EQ((sim::TileGrid{{36e4 + 35.9, -0.1}, 5, 2}.origin), (glm::dvec2{36e4, -36}));
  EXPECT_EQ((sim::TileGrid{{0, 0}, 400, 2}.size), 1152);
}

TEST(Tiles, CullingKeepsEveryTileInViewAndDropsMostOthers) {
  const sim::TileGrid grid{{20, 20}, 6, 2};
  const core::Camera camera{.eye = {20, 6, 20}, .target = {40, 2, -10}};
  int kept = 0;
  for (int i = 0; i < 121; ++i) kept += grid.visible({i % 11 - 5, i / 11 - 5}, camera.viewProjection()) ? 1 : 0;
  EXPECT_LT(kept, 50);
  for (int i = 0; i < 400; ++i) {
    const glm::vec3 ray = camera.ray(glm::vec2{i % 20, i / 20} / 19.0F);
    const glm::vec3 hit = camera.eye + ray * (6 / std::max(-ray.y, 0.04F));
    EXPECT_TRUE(grid.visible(glm::ivec2{glm::floor(glm::vec2{hit.x, hit.z} / grid.size)}, camera.viewProjection()));
  }
}

TEST(Tiles, CullingDropsWhatIsJustBehindTheEyeInAHighSea) {
  const sim::TileGrid grid{{18, 18}, 3, 4};
  const core::Camera camera{.eye = {18, 3, 18}, .target = {18, 3, 0}};
  EXPECT_TRUE(grid.visible({0.25F, 0.5F}, camera.viewProjection(), 0.25F));
  EXPECT_FALSE(grid.visible({0.25F, 0.75F}, camera.viewProjection(), 0.25F));
}

TEST(Buoyancy, DraftsAgreeWithArchimedesWithinThreePercent) {
  for (const float density : {300.0F, 480.0F, 750.0F}) {
    const double share = density / sim::kSeaDensity;
    EXPECT_NEAR((kBuoyHeight / 2 - settle(Shape::Buoy, density).pose.x) / (share * kBuoyHeight), 1, 0.03);
    // A lying cylinder: the wet segment's angle a solves a - sin a = 2 pi share.
    double angle = kPi;
    for (int i = 0; i < 50; ++i) angle -= (angle - std::sin(angle) - 2 * kPi * share) / 2;
    const double draft = kBarrelRadius * (1 - std::cos(angle / 2));
    EXPECT_NEAR((kBarrelRadius - settle(Shape::Barrel, density).pose.x) / draft, 1, 0.03) << density;
  }
  for (const float density : {280.0F, 400.0F, 600.0F}) {
    const sim::Floater boat = settle(Shape::Boat, density);
    const double wanted = displacedBy({.pose = {-9, 0, 0}}) * density / sim::kSeaDensity;
    sim::Floater exact = boat;
    for (int i = 0; i < 4; ++i) exact.pose.x += static_cast<float>((displacedBy(exact) - wanted) / 25);
    const float keel = hullPoint(0.42F, 0).y;
    EXPECT_NEAR((boat.pose.x + keel) / (exact.pose.x + keel), 1, 0.03) << density;
  }
}

TEST(Buoyancy, AHeavyBodySinksToTheBedAndATopHeavyBoatCapsizes) {
  EXPECT_NEAR(settle(Shape::Barrel, 1400).pose.x, -12 + kBarrelRadius, 0.1);
  EXPECT_LT(std::abs(settle(Shape::Boat, 280).pose.z), 0.001);
  EXPECT_GT(std::abs(settle(Shape::Boat, 280, 1.8F).pose.z), 1.5);
}

TEST(Wake, TheBoatsLiesWithinTwoDegreesOfKelvinsAngle) {
  Wake wake;
  wake.restart(0);
  Fix boat{.bearing = 90, .speed = 4.1};
  for (int step = 1; step <= 480; ++step) wake.step(step, &(boat = boat.coasted(step * Wake::kStep)));
  // Seen from amidships. At Kelvin's angle the envelope is 0.663 of its peak.
  const auto strength = [&](double degrees) {
    double sum = 0;
    for (int i = 250; i < 480; ++i) {
      sum += std::pow(wake.heightAt(boat.place + glm::dvec2{-i, i * std::tan(degrees * kPi / 180)} / 10.0), 2);
    }
    return std::sqrt(sum);
  };
  double peak = 0;
  for (int i = 20; i < 60; ++i) peak = std::max(peak, strength(i / 2.0));
  double edge = 30;
  while (strength(edge) < 0.663 * peak) edge -= 0.1;
  RecordProperty("degrees", std::to_string(edge));
  EXPECT_NEAR(edge, 19.47, 2);
}

TEST_F(OceanScene, HeightAtInvertsFullChop) {
  const Sea& sea = open("fx=ocean&boat=0&wind=15&chop=1.5&x=1000000").sea();
  double worst = 0;
  for (int i = 0; i < 3000; ++i) {
    const glm::dvec2 rest{1e6 + i * 0.76168, i * 0.57497};
    const glm::vec3 shift = sea.shiftAt(rest);
    worst = std::max(worst, std::abs(*ocean().heightAt(rest + glm::dvec2{shift.x, shift.z}) - shift.y));
  }
  RecordProperty("metres", std::to_string(worst));
  EXPECT_LT(worst, 0.03);
}

TEST_F(OceanScene, PeakedCrestsSkewTheSeaAndKeepItsLevelAndHeight) {
  // The mean, the standard deviation and the skewness.
  const auto moments = [&](const std::string& crest) {
    const Sea& sea = open("fx=ocean&boat=0&island=0&wind=18&fetch=40&swell=0&crest=" + crest).sea();
    constexpr int kSide = 150;
    glm::dvec3 sums{0};
    for (int i = 0; i < kSide * kSide; ++i) {
      const double height = sea.shiftAt(glm::dvec2{i % kSide, i / kSide} * 6.73).y;
      sums += glm::dvec3{height, height * height, height * height * height} / double{kSide * kSide};
    }
    return glm::dvec3{sums.x, std::sqrt(sums.y), sums.z / std::pow(sums.y, 1.5)};
  };
  const glm::dvec3 linear = moments("0");
  const glm::dvec3 peaked = moments("1");
  EXPECT_NEAR(peaked.x, 0, 0.03 * linear.y);
  EXPECT_NEAR(peaked.y / linear.y, 1, 0.03);
  EXPECT_NEAR(peaked.z - linear.z, 6 * 0.13, 0.15) << "six times the second-order term";
}

TEST_F(OceanScene, ACruiseGoesRoundTheIsland) {
  for (const double x : {-60, 20}) {
    open("fx=ocean&z=-430&cruise=12&x=" + std::to_string(x));
    for (int second = 0; second < 70; second += 14) {
      scene.seek(second);
      const glm::dvec3 place = boatPlace();
      ASSERT_LT(ocean().sea().groundAt({place.x, place.z}), -0.5) << x << " at " << second;
    }
  }
}

TEST_F(OceanScene, NoCameraIsInsideTheIslandOrUnderTheSeabed) {
  core::Random random{3};
  for (const std::string keys : {"x=-150&z=-400&boat=0", "depth=3"}) {
    open("fx=ocean&" + keys);
    for (int i = 0; i < 500; ++i) {
      scene.values().set("camera", i % 4);
      for (const auto* key : {"yaw", "pitch", "eyex", "eyey", "eyez"}) scene.values().set(key, random.uniform(-89, 89));
      scene.values().set("range", random.uniform(8, 300));
      const Viewpoint view = ocean().viewpoint();
      ASSERT_GT(view.camera.eye.y, ocean().sea().bedAt(view.place)) << scene.link(core::Scope::Settings);
    }
  }
}

TEST_F(OceanScene, TheOpenSeasChopDiesDownOverTheShallowsWhereSurfTakesItsPlace) {
  const Sea& sea = open("fx=ocean&boat=0").sea();
  int shallows = 0;
  float surf = 0;
  for (int i = 0; i < 250; ++i) {
    const glm::dvec2 place = glm::dvec2{Island::kCentre} + glm::dvec2{0, i};
    if (std::abs(sea.groundAt(place) + 0.4) > 0.4) continue;
    ++shallows;
    surf = std::max(surf, std::abs(sea.shiftAt(place).y));
    EXPECT_LT(std::abs(sea.shiftAt(place).x), 0.45 * std::abs(sea.waves().shiftAt(place).x));
  }
  EXPECT_GT(shallows, 3);
  EXPECT_GT(surf, 0.1);
  EXPECT_LT(surf, 0.8) << "higher than the water is deep";
}

TEST_F(OceanScene, ChangingWindOrSpeedWhileRunningMakesNoJump) {
  open("fx=ocean&boat=0&t=500&wind=5");
  scene.values().set("wind", 20);
  scene.values().set("speed", 0.5);
  for (int i = 0; i < 120; ++i) {
    const double before = *ocean().heightAt({3, 4});
    scene.step(1.0 / 30);
    ASSERT_NEAR(*ocean().heightAt({3, 4}), before, 0.1);
  }
  EXPECT_NEAR(ocean().seaState().wind, 20, 0.2);
}

TEST_F(OceanScene, ALinkCarriesASteeredBoatAndWhatWasDroppedLongAgo) {
  open("fx=ocean&click=buoy&island=0");
  const double bearing = ocean().fleet().boat().fix.bearing;
  scene.tap({0.3F, 0.8F});
  ocean().key(core::Key::Right, true);
  run(5);
  ocean().key(core::Key::Right, false);
  run(8);
  EXPECT_GT(ocean().fleet().boat().fix.bearing, bearing + 90);
  const glm::dvec3 place = boatPlace();
  const glm::dvec3 buoy = ocean().fleet().bodies().back().position(ocean().seaTime());

  open(scene.link(core::Scope::Moment));
  EXPECT_LT(glm::distance(boatPlace(), place), 0.03);
  ASSERT_EQ(ocean().fleet().bodies().size(), 2U);
  EXPECT_LT(glm::distance(ocean().fleet().bodies().back().position(ocean().seaTime()), buoy), 0.03);

  // Another link leaves both behind.
  EXPECT_EQ(open("fx=ocean").fleet().bodies().size(), 1U);
  EXPECT_NEAR(ocean().fleet().boat().fix.bearing, bearing, 1e-6);
}

TEST_F(OceanScene, AHundredBarrelsFloatAndTheirLinkKeepsTheNewestThatFit) {
  open("fx=ocean&click=barrel&boat=0&island=0");
  for (int i = 0; i < 100; ++i) scene.tap({0.01F * i, 0.8F});
  run(0.25);
  ASSERT_EQ(ocean().fleet().bodies().size(), 101U);
  const glm::dvec2 newest = ocean().fleet().bodies().back().fix.place;
  const std::string link = scene.link(core::Scope::Moment, 900);
  EXPECT_LE(link.size(), 900U);
  EXPECT_GT(open(link).fleet().bodies().size(), 30U);
  EXPECT_LT(glm::distance(ocean().fleet().bodies().back().fix.place, newest), 0.1);
}

TEST_F(OceanScene, TheBoatStaysOnTheSurfaceAtForceTwelveAndAfterAStall) {
  open("fx=ocean&beaufort=12&chop=1.5&cruise=12&island=0");
  scene.step(86400);
  for (int i = 0; i < 20; ++i) {
    run(0.25);
    const glm::dvec3 place = boatPlace();
    ASSERT_NEAR(place.y, *ocean().heightAt({place.x, place.z}), 3);
    ASSERT_GT(ocean().fleet().boat().axes(ocean().seaTime())[1].y, 0.5);
  }
}

}  // namespace squall::effects::ocean
