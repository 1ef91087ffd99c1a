#include "sim/noise.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "core/random.hpp"
#include "sim/patterns.hpp"

namespace squall::sim {
namespace {

TEST(Noise, PerlinIsZeroOnItsLatticeWithThatPointsGradientAndRepeats) {
  const Perlin noise{{5, 3}};
  constexpr float kStep = 1e-3F;
  for (int i = 0; i < 15; ++i) {
    const glm::ivec2 cell{i % 5, i / 5};
    const glm::vec2 p{cell};
    const glm::vec2 gradient = 1.6F * (2.0F * hash2(cell) - 1.0F);
    EXPECT_EQ(noise(p.x, p.y), 0);
    EXPECT_NEAR((noise(p.x + kStep, p.y) - noise(p.x - kStep, p.y)) / (2 * kStep), gradient.x, 2e-3);
    EXPECT_NEAR((noise(p.x, p.y + kStep) - noise(p.x, p.y - kStep)) / (2 * kStep), gradient.y, 2e-3);
    EXPECT_NEAR(noise(p.x + 0.3F, p.y + 0.6F), noise(p.x + 10.3F, p.y - 2.4F), 1e-5);
  }
}

TEST(Noise, WorleyFindsTheNearestPointsOfAnEndlessLattice) {
  constexpr int kPeriod = 4;
  const Worley noise{kPeriod};
  core::Random random{1};
  for (int trial = 0; trial < 200; ++trial) {
    const glm::vec2 place{random.uniform(-2, 6), random.uniform(-2, 6)};
    std::vector<float> distances;
    for (int i = 0; i < 16 * 16; ++i) {
      const glm::ivec2 cell{i % 16, i / 16};
      distances.push_back(glm::distance(place, glm::vec2{cell - kPeriod} + hash2(cell % kPeriod)));
    }
    std::ranges::sort(distances);
    // A point beyond the nine cells is at least one away.
    for (int rank = 0; rank < 2; ++rank)
      EXPECT_NEAR(std::min(noise(place.x, place.y)[rank], 1.0F), std::min(distances[rank], 1.0F), 1e-5);
  }
}

// The mean change of the lowest channel from one column to the next.
double stepAt(const Pattern& pattern, int column, unsigned mask) {
  double sum = 0;
  for (int row = 0; row < pattern.size.y; ++row) {
    const auto at = [&](int x) { return pattern.texels[row * pattern.size.x + x % pattern.size.x] & mask; };
    sum += std::abs(static_cast<double>(at(column + 1)) - at(column));
  }
  return sum / pattern.size.y;
}

TEST(Patterns, RepeatWithoutASeam) {
  for (const Pattern* pattern : {&seaPattern(), &stonePattern(), &plasmaPattern()}) {
    const unsigned mask = pattern->layout == Pattern::Layout::Rgb10a2 ? 1023 : 255;
    double largest = 0;
    for (int column = 0; column + 1 < pattern->size.x; ++column)
      largest = std::max(largest, stepAt(*pattern, column, mask));
    EXPECT_GT(largest, 1);
    EXPECT_LT(stepAt(*pattern, pattern->size.x - 1, mask), largest);
  }
}

}  // namespace
}  // namespace squall::sim
