#include "sim/fft.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

namespace squall::sim {

TEST(Fft, OneModeInEachLaneBecomesItsOwnPlaneWave) {
  constexpr int kSize = 12;
  std::array<ComplexLanes, kSize> modes{};
  std::array<ComplexLanes, kSize> waves{};
  for (int lane = 0; lane < 4; ++lane) modes[lane + 2].re[lane] = 1;
  Fft{kSize, Direction::Inverse}(modes.data(), 1, waves.data());
  for (int x = 0; x < kSize; ++x) {
    for (int lane = 0; lane < 4; ++lane) {
      const double phase = 2 * std::numbers::pi * (lane + 2) * x / kSize;
      ASSERT_NEAR(waves[x].re[lane], std::cos(phase), 1e-5);
      ASSERT_NEAR(waves[x].im[lane], std::sin(phase), 1e-5);
    }
  }
}

}  // namespace squall::sim
