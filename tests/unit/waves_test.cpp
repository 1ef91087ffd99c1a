#include "sim/waves.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "sim/flipbook.hpp"

namespace squall::sim {
namespace {

constexpr double kPi = std::numbers::pi;

double heightOf(const SeaState& sea) { return Spectrum{sea}.significantHeight(); }

// Four standard deviations of the surface, over a spread of places and `seeds` seas.
double measuredHeight(Waves& waves, const SeaState& sea, int seeds) {
  constexpr int kSamples = 600;
  waves.set({sea});
  double squares = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    waves.restart(seed, 0);
    for (int i = 0; i < kSamples; ++i) squares += std::pow(waves.shiftAt({i * 761.68, i * 574.97}).y, 2);
  }
  return 4 * std::sqrt(squares / (seeds * kSamples));
}

// The mean of a[x] * b[x + offset] for two lanes of `re`.
double correlation(std::span<const ComplexLanes> a, int laneA, std::span<const ComplexLanes> b, int laneB, int offset) {
  double sum = 0;
  for (size_t i = 0; i + offset < a.size(); ++i) sum += a[i].re[laneA] * b[i + offset].re[laneB];
  return sum / static_cast<double>(a.size());
}

double gap(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b) {
  double sum = 0;
  for (size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
  return sum / static_cast<double>(a.size());
}

}  // namespace

TEST(Spectrum, MeetsJonswapTmaAndPiersonMoskowitz) {
  for (const auto [wind, height, period] : {std::array{10.0, 2.139, 6.23}, {15, 3.064, 7.13}, {20, 3.954, 7.85}}) {
    EXPECT_NEAR(heightOf({.wind = wind}), height, 0.01);
    EXPECT_NEAR(Spectrum{{.wind = wind}}.peakPeriod(), period, 0.01);
  }
  for (const auto [depth, height] : {std::array{5.0, 1.294}, {10, 1.688}, {20, 2.006}}) {
    EXPECT_NEAR(heightOf({.depth = depth}), height, 0.01);
  }
  for (const auto [wind, height] : {std::array{5.0, 0.561}, {10, 2.245}, {15, 5.052}}) {
    EXPECT_NEAR(heightOf({.wind = wind, .fetch = 1e6}), height, 0.01 * height);
  }
}

TEST(Spectrum, EachBeaufortForceHasItsProbableHeight) {
  const std::array heights{0.1, 0.2, 0.6, 1.0, 2.0, 3.0, 4.0, 5.5, 7.0, 9.0, 11.5, 14.0};
  for (int force = 1; force <= 12; ++force) {
    EXPECT_NEAR(heightOf(atBeaufort(force, {})) / heights[force - 1], 1, 0.005) << force;
  }
}

TEST(Spectrum, SpreadingSumsToOne) {
  for (const float focus : {3.0F, 10.0F, 60.0F}) {
    double sum = 0;
    for (int degrees = 0; degrees < 360; ++degrees) sum += spreading(std::cos(degrees * kPi / 180), focus) * kPi / 180;
    EXPECT_NEAR(sum, 1, 0.002);
  }
}

TEST(Waves, MeasuredHeightIsWithinFivePercentOfTheory) {
  Waves waves;
  for (const SeaState& sea : {SeaState{.wind = 4},
                              {.wind = 10},
                              {.wind = 20, .bearing = 33},
                              {.wind = 15, .fetch = 2e3},
                              {.wind = 10, .depth = 5},
                              {.wind = 0, .swell = 3},
                              atBeaufort(12, {})}) {
    const double ratio = measuredHeight(waves, sea, 8) / heightOf(sea);
    RecordProperty("wind " + std::to_string(sea.wind) + " depth " + std::to_string(sea.depth), std::to_string(ratio));
    EXPECT_NEAR(ratio, 1, 0.05) << sea.wind;
  }
}

TEST(Waves, CrestsTravelDownwindAndChopSharpensThem) {
  WaveBand band{{.size = 200, .cells = 64, .last = 16}};
  band.setSeed(3);
  band.setSea({.bearing = 90});
  std::vector<ComplexLanes> now(64UL * 64);
  std::vector<ComplexLanes> later(now);
  band.evaluate(0, now);
  band.evaluate(0.8, later);
  EXPECT_GT(correlation(now, 1, later, 1, 2), 2 * std::abs(correlation(later, 1, now, 1, 2)));
  // Water just downwind of a crest has moved back towards it.
  EXPECT_LT(correlation(now, 1, now, 0, 2), -0.3 * correlation(now, 1, now, 1, 0));
}

TEST(Waves, WhitecapCoverIsWithinAFactorOfTwoOfMonahan) {
  Waves waves;
  for (const double wind : {8, 12, 16, 20}) {
    waves.set({{.wind = wind}});
    waves.restart(1, 0);
    waves.advance(9);
    double sum = 0;
    for (int i = 0; i < 8000; ++i) sum += waves.foamAt({i * 761.68, i * 574.97});
    const double ratio = sum / 8000 / whitecapCover(wind);
    RecordProperty("wind " + std::to_string(wind), std::to_string(ratio));
    EXPECT_LT(std::abs(std::log2(ratio)), 1) << wind << " m/s: " << ratio;
  }
}

TEST(Waves, PackedTexelsHoldTheSampledSurface) {
  Waves waves;
  waves.set({{.wind = 20}});
  waves.restart(1, 1e7 + 0.1);
  std::vector<std::uint32_t> texels(128UL * 128);
  waves.packShifts(0, texels);
  const float range = waves.ranges(0).shift;
  for (const int i : {0, 77, 5000, 16383}) {
    const double height = (static_cast<int>(texels[i] >> 10U & 1023U) - 512) / 511.0 * range;
    EXPECT_NEAR(height, waves.shiftAt(glm::dvec2{i % 128, i / 128} * (1009.0 / 128), 1).y, range / 1000);
  }
}

TEST(Flipbook, LoopsAndTiles) {
  constexpr size_t kCells = 32;
  Flipbook book{{.sea = {.wind = 18}, .cells = kCells, .period = 6, .frames = 48}};
  const Flipbook::Frame first = book.frame(0);
  const Flipbook::Frame second = book.frame(1);
  for (int i = 2; i < 48; ++i) book.frame(i);
  const Flipbook::Frame again = book.frame(48);
  for (const auto map : {&Flipbook::Frame::displacement, &Flipbook::Frame::normal, &Flipbook::Frame::foam}) {
    EXPECT_LT(gap(first.*map, again.*map), 0.01);
    EXPECT_GT(gap(first.*map, second.*map), 0.1);
  }
  // The last row and column meet the first as smoothly as neighbours do anywhere else.
  for (const auto [along, across] : {std::array{4 * kCells, 4UL}, {4UL, 4 * kCells}}) {
    std::array<double, kCells> steps{};
    for (size_t line = 0; line < kCells; ++line) {
      for (size_t i = 0; i < kCells; ++i) {
        const auto* heights = &first.displacement[i * along + 1];
        steps[line] += std::abs(heights[line * across] - heights[(line + 1) % kCells * across]);
      }
    }
    EXPECT_LT(steps.back(), 1.3 * *std::max_element(steps.begin(), steps.end() - 1));
  }
}

}  // namespace squall::sim
