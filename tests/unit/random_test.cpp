#include "core/random.hpp"

#include <gtest/gtest.h>

namespace squall::core {

TEST(Random, MatchesTheSplitMix64ReferenceStream) {
  Random random;  // State 0.
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafULL);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4ULL);
}

TEST(Random, StreamsDependOnEveryPartOfTheirNameAndItsOrder) {
  EXPECT_EQ(Random(1, 2, -3).bits(), Random(1, 2, -3).bits());
  EXPECT_NE(Random(1, 2).bits(), Random(2, 1).bits());
  EXPECT_NE(Random(1, 0).bits(), Random(1).bits());
}

TEST(Random, NormalsHaveZeroMeanAndUnitVariance) {
  Random random{7};
  constexpr int kCount = 20000;
  glm::dvec2 sum{0};
  glm::dvec2 squares{0};
  for (int i = 0; i < kCount; ++i) {
    const glm::dvec2 pair = random.normals();
    sum += pair;
    squares += pair * pair;
  }
  for (int axis = 0; axis < 2; ++axis) {
    EXPECT_NEAR(sum[axis] / kCount, 0, 0.03);
    EXPECT_NEAR(squares[axis] / kCount, 1, 0.04);
  }
}

}  // namespace squall::core
