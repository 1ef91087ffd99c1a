#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "core/camera.hpp"
#include "core/gestures.hpp"

namespace squall::core {
namespace {

using Phase = Pointer::Phase;

class GesturesTest : public ::testing::Test {
 protected:
  Pointer send(Phase phase, float x, double time, int id = 0) {
    Pointer pointer{.phase = phase, .id = id, .position = {x / 1000, 0}};
    zoom *= gestures.observe(pointer, {1000, 1000}, time);
    return pointer;
  }

  Gestures gestures;
  double zoom = 1;
};

TEST_F(GesturesTest, ADragThatReturnsIsNoClick) {
  send(Phase::Down, 100, 0);
  send(Phase::Move, 150, 0.1);
  EXPECT_FALSE(send(Phase::Up, 100, 0.2).isClick);
  EXPECT_FALSE(gestures.anyDown());
}

TEST_F(GesturesTest, OnlyTheSecondOfTwoQuickClicksIsDouble) {
  std::vector<bool> doubles;
  for (const double time : {1.0, 1.45, 1.6, 3.0}) {
    send(Phase::Down, 100, time);
    const Pointer up = send(Phase::Up, 102, time);
    EXPECT_TRUE(up.isClick);
    doubles.push_back(up.isDouble);
  }
  EXPECT_EQ(doubles, (std::vector{false, true, false, false}));
}

TEST_F(GesturesTest, SpreadingTwoFingersZoomsByTheirRatioAndClicksNothing) {
  send(Phase::Down, 100, 0, 1);
  send(Phase::Down, 400, 0, 2);
  for (const float x : {500.0F, 600.0F, 700.0F}) send(Phase::Move, x, 0.1, 2);
  EXPECT_NEAR(zoom, 2, 0.03);
  EXPECT_FALSE(send(Phase::Up, 100, 0.2, 1).isClick);
}

TEST(Camera, ProjectingAPointOnARayGivesThePixelBack) {
  Camera camera{.target = {1, 2, 3}, .aspect = 0.6F};
  camera.orbit(90, 30, 10);
  EXPECT_NEAR(camera.eye.y, 7, 1e-5);
  EXPECT_LT(camera.eye.x, 1);
  const glm::vec2 position{0.2F, 0.9F};
  EXPECT_LT(glm::distance(camera.project(camera.eye + 7.0F * camera.ray(position)), position), 1e-5);
}

}  // namespace
}  // namespace squall::core
