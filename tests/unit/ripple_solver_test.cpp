#include "sim/ripple_solver.hpp"

#include <gtest/gtest.h>

#include <array>
#include <numbers>

#include "core/random.hpp"
#include "ripple_theory.hpp"

namespace squall::sim {
namespace {

constexpr double kPi = std::numbers::pi;

void runOpen(RippleSolver& solver, double seconds) {
  for (int tick = 0; tick < std::lround(seconds * 10); ++tick) {
    solver.advance(0.1);
    solver.absorb(0.1);
  }
}

RippleSolver pond() { return {{.cells = {288, 240}, .cell = 0.004, .sponge = 24, .waveSpeed = 0.3}, {.depth = 0.2}}; }

// Tows a pressure patch along x for 30 s, in a window that follows it. Returns where the patch is.
glm::dvec2 tow(RippleSolver& solver, double speed, glm::dvec2 start) {
  constexpr double kStep = 0.125;
  solver.reset(start);
  glm::dvec2 place = start;
  for (int step = 1; step <= 240; ++step) {
    solver.advance(kStep, std::array{RippleSolver::Gaussian{place + glm::dvec2{speed * kStep / 2, 0}, 1.4, -0.3}});
    place.x += speed * kStep;
    if (step % 4 == 0) solver.absorb(4 * kStep, place - glm::dvec2{35, 0});
  }
  return place;
}

}  // namespace

TEST(Dct, SumsCosinesAndInvertsItself) {
  const glm::ivec2 size{24, 40};
  HeightField modes{size, 1};
  HeightField values{size, 1};
  core::Random random{1};
  for (int i = 0; i < size.x * size.y; ++i) modes.row(0)[i] = static_cast<float>(random.uniform(-1, 1));
  Dct2d dct{size};
  dct.toValues(modes.lanes, values.lanes);
  for (const glm::ivec2 at : {glm::ivec2{0, 0}, {5, 17}, {23, 38}}) {
    double sum = 0;
    for (int n = 0; n < size.y; ++n) {
      for (int m = 0; m < size.x; ++m) {
        sum += modes.row(n)[m] * std::cos(kPi * m * (at.x + 0.5) / size.x) * std::cos(kPi * n * (at.y + 0.5) / size.y);
      }
    }
    EXPECT_NEAR(values.row(at.y)[at.x], sum, 1e-4);
  }
  dct.toModes(values.lanes, values.lanes);
  for (int i = 0; i < size.x * size.y; ++i) EXPECT_NEAR(values.row(0)[i], modes.row(0)[i], 1e-5);
}

TEST(HeightField, PacksSlopesHeightAndCurvatureWithLevelAt128) {
  HeightField field{{16, 8}, 0.5};
  for (int j = 0; j < 8; ++j) {
    for (int i = 0; i < 16; ++i) field.row(j)[i] = 0.05F * static_cast<float>((i - 4) * (i - 4) - 20 * (j - 3));
  }
  std::vector<std::uint32_t> texels(16 * 8);
  field.pack({.slope = 1.27F, .height = 1.27F, .curvature = 1.27F}, texels);
  EXPECT_EQ(texels[3 * 16 + 4], 128U | 1U << 8U | 128U << 16U | 168U << 24U);
  EXPECT_EQ(texels[3 * 16 + 7], 164U | 6U << 8U | 173U << 16U | 168U << 24U);
  EXPECT_NEAR(field.slopeAt({-0.25, -0.25}).x, 0.6, 1e-5);
  EXPECT_EQ(field.heightAt({4.1, 0}), 0);
}

TEST(RippleSolver, SlowestRipplesMatchTheTextbook) {
  const double k = 2 * kPi / 0.0171;
  EXPECT_NEAR(RippleSolver::frequency(k, 10) / k, 0.2312, 1e-4);
  const double slowest = 2 * kPi / 0.0435;
  EXPECT_NEAR(RippleSolver::frequency(slowest + 0.5, 10) - RippleSolver::frequency(slowest - 0.5, 10), 0.1776, 1e-4);
}

TEST(RippleSolver, ADropSpreadsAsTheHankelIntegralSaysInEveryDirection) {
  RippleSolver solver = pond();
  for (const double sigma : {0.005, 0.01, 0.02}) {
    solver.reset();
    solver.drop({.sigma = sigma, .height = 1});
    for (const double time : {0.5, 1.0}) {
      runOpen(solver, 0.5);
      for (const glm::dvec2 way : {glm::dvec2{1, 0}, {-0.6, 0.8}}) {
        EXPECT_GT(theory::correlation([&](double r) { return solver.surface().heightAt(way * r); },
                                      [&](double r) { return theory::ringHeight(r, time, sigma, 0.2); }, 0.36),
                  0.98)
            << sigma << " m after " << time << " s";
      }
    }
  }
}

TEST(RippleSolver, FiveMillimetreDropHasItsStrongestRingAtTwentyCentimetresAndACalmCentre) {
  RippleSolver solver = pond();
  solver.drop({.sigma = 0.005, .height = 1});
  runOpen(solver, 1);
  const auto height = [&](int millimetres) { return std::abs(solver.surface().heightAt({millimetres / 1000.0, 0})); };
  int strongest = 0;
  for (int r = 0; r < 400; ++r) strongest = height(r) > height(strongest) ? r : strongest;
  EXPECT_NEAR(strongest, 195, 10);
  EXPECT_NEAR(height(strongest) / std::abs(theory::ringHeight(strongest / 1000.0, 1, 0.005, 0.2)), 1, 0.03);
  for (int r = 0; r < 120; ++r) EXPECT_LT(height(r), 0.05 * height(strongest));
}

TEST(RippleSolver, OneLongStepEqualsManyShortOnes) {
  const std::array finger{RippleSolver::Gaussian{{0.02, 0}, 0.01, -1}};
  RippleSolver once{{.cells = {64, 64}, .cell = 0.004}, {}};
  RippleSolver often{{.cells = {64, 64}, .cell = 0.004}, {}};
  once.advance(0.25, finger);
  for (int i = 0; i < 60; ++i) often.advance(0.25 / 60, finger);
  for (int i = 0; i < 64 * 64; ++i) ASSERT_NEAR(once.surface().row(0)[i], often.surface().row(0)[i], 1e-4);
}

TEST(RippleSolver, WallsKeepTheEnergyAndTheSpongeTakesIt) {
  for (const int sponge : {0, 24}) {
    RippleSolver solver{{.cells = {128, 96}, .cell = 0.004, .sponge = sponge, .waveSpeed = 0.3}, {.viscosity = 0}};
    solver.drop({.place = {0.03, 0.01}, .sigma = 0.008, .height = 1});
    const double start = solver.energy();
    EXPECT_NEAR(start / (kPi * 0.008 * 0.008), 1, 1e-3);
    runOpen(solver, 3);
    EXPECT_NEAR(solver.energy() / start, sponge > 0 ? 0 : 1, 0.005);
  }
}

TEST(RippleSolver, WavesStayPutWhenTheWindowSlides) {
  RippleSolver solver{{.cells = {32, 32}}, {}};
  solver.drop({.place = {1, 2}, .sigma = 2, .height = 1});
  for (const glm::dvec2 centre : {glm::dvec2{3.2, -4}, {-5, 6.4}}) {
    solver.absorb(0, centre);
    EXPECT_NEAR(solver.surface().heightAt({1, 2}), 1, 0.01);
  }
  solver.absorb(0, {1e9, 0});
  EXPECT_EQ(solver.energy(), 0);
}

TEST(RippleSolver, AMovingPressurePatchLeavesAKelvinWake) {
  constexpr double kSpeed = 4;
  RippleSolver solver{{.cells = {160, 128}, .cell = 0.8, .sponge = 16, .waveSpeed = 3}, {}};
  const glm::dvec2 boat = tow(solver, kSpeed, {1e6, -1e6});
  const auto height = [&](double behind, double aside) {
    return solver.surface().heightAt(boat + glm::dvec2{-behind, aside});
  };

  // The wake's envelope is an Airy function, which at Kelvin's angle has fallen to 0.663 of its peak.
  const auto strength = [&](int tenths) {
    double sum = 0;
    for (int i = 300; i < 700; ++i) sum += std::pow(height(i / 10.0, i / 10.0 * std::tan(tenths * kPi / 1800)), 2);
    return std::sqrt(sum);
  };
  int peak = 0;
  for (int tenths = 0; tenths < 350; tenths += 5) peak = strength(tenths) > strength(peak) ? tenths : peak;
  const double threshold = 0.663 * strength(peak);
  int edge = peak;
  while (strength(edge) > threshold) ++edge;
  EXPECT_NEAR(edge / 10.0, 19.47, 2);

  std::vector<double> crossings;
  for (int i = 100; i < 600; ++i) {
    if (height(i / 10.0, 0) < 0 && height((i + 1) / 10.0, 0) >= 0) crossings.push_back(i / 10.0);
  }
  ASSERT_GE(crossings.size(), 4U);
  EXPECT_NEAR((crossings[3] - crossings[0]) / 3, 2 * kPi * kSpeed * kSpeed / 9.81, 0.2);
  EXPECT_LT(std::abs(height(-10, 0)), 0.003);
}

}  // namespace squall::sim
