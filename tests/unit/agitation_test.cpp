#include "sim/agitation.hpp"

#include <gtest/gtest.h>

namespace squall::sim {
namespace {

// A field that slopes along x within a square at its corner, and is level elsewhere.
float withSlope(float slope, int side) {
  HeightField field{{72, 72}, 0.5};
  for (int j = 0; j < side; ++j) {
    for (int i = 0; i < side; ++i) field.row(j)[i] = slope * 0.5F * static_cast<float>(i - side);
  }
  return agitation(field);
}

TEST(Agitation, IsTheSlopeOfAWidePatchAndIgnoresASmallSteepOne) {
  EXPECT_EQ(withSlope(0, 72), 0);
  EXPECT_NEAR(withSlope(0.1F, 24), 0.1, 1e-4);
  EXPECT_LT(withSlope(1, 6), 0.01);
}

}  // namespace
}  // namespace squall::sim
