#include "sim/fft.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace squall::sim {

TEST(Fft, OneModeInEachLaneBecomesItsOwnPlaneWave) {
  constexpr int kSize = 12;
  std::vector<ComplexLanes> grid(size_t{kSize} * kSize);
  for (int lane = 0; lane < 4; ++lane) grid[(lane + 2) * kSize + lane].re[lane] = 1;
  Fft2d{kSize, Direction::Inverse}(grid);
  for (int i = 0; i < kSize * kSize; ++i) {
    const auto [y, x] = std::div(i, kSize);
    for (int lane = 0; lane < 4; ++lane) {
      const double phase = 2 * std::numbers::pi * (lane * x + (lane + 2) * y) / kSize;
      ASSERT_NEAR(grid[i].re[lane], std::cos(phase), 1e-5);
      ASSERT_NEAR(grid[i].im[lane], std::sin(phase), 1e-5);
    }
  }
}

}  // namespace squall::sim
