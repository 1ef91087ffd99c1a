#include "sim/spectrum.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace squall::sim {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr double kFullyDeveloped = 10700;  // The g F / U² at which the height meets Pierson and Moskowitz's.
constexpr double kFaintestWind = 0.05;
constexpr double kSwellWidth = 0.09;  // Standard deviation, as a share of the swell's frequency.

double square(double x) { return x * x; }

// Kitaigorodskii's factor, as Thompson and Vincent approximate it.
double depthFactor(double frequency, double depth) {
  const double x = frequency * std::sqrt(depth / kSeaGravity);
  return x < 1 ? x * x / 2 : 1 - square(2 - std::min(x, 2.0)) / 2;
}

}  // namespace

glm::dvec2 bearingVector(double degrees) { return {std::sin(degrees * kTurn / 360), -std::cos(degrees * kTurn / 360)}; }

SeaState atBeaufort(int force, SeaState sea) {
  static constexpr std::array kWinds{0.8F, 2.4F, 4.3F, 6.7F, 9.3F, 12.3F, 15.5F, 18.9F, 22.6F, 26.4F, 30.5F, 35.0F};
  static constexpr std::array kHeights{0.1F, 0.2F, 0.6F, 1.0F, 2.0F, 3.0F, 4.0F, 5.5F, 7.0F, 9.0F, 11.5F, 14.0F};
  const double wanted = kHeights[force - 1];
  const double wind = kWinds[force - 1];
  SeaState open{.wind = wind, .fetch = kFullyDeveloped * wind * wind / kSeaGravity, .depth = 4000};
  // Height grows as fetch^(5/9). Where even a fully developed sea is too low, swell makes up the rest.
  const double highest = Spectrum{open}.significantHeight();
  sea.wind = wind;
  sea.fetch = open.fetch * std::pow(std::min(wanted / highest, 1.0), 1 / 0.5567);
  sea.swell = std::sqrt(std::max(square(wanted) - square(highest), 0.0));
  return sea;
}

double whitecapCover(double wind) { return 3.84e-6 * std::pow(wind, 3.41); }

Spectrum::Spectrum(const SeaState& sea) : sea_{sea} {
  const double wind = std::max(sea.wind, kFaintestWind);
  const double fetch = std::min(kSeaGravity * sea.fetch / square(wind), kFullyDeveloped);
  alpha_ = 0.076 * std::pow(fetch, -0.22);
  peak_ = 22 * kSeaGravity / wind * std::pow(fetch, -1.0 / 3);
}

double Spectrum::windSea(double frequency) const {
  const double ratio = peak_ / frequency;
  if (ratio > 3) return 0;
  const double sharpening = std::exp(-square((1 / ratio - 1) / (ratio > 1 ? 0.07 : 0.09)) / 2);
  return alpha_ * square(kSeaGravity / square(frequency)) / frequency *
         std::exp(std::log(3.3) * sharpening - 1.25 * square(square(ratio))) * depthFactor(frequency, sea_.depth);
}

double Spectrum::swell(double frequency) const {
  const double centre = kTurn / sea_.swellPeriod;
  const double width = kSwellWidth * centre;
  const double away = square((frequency - centre) / width);
  return away > 25 ? 0 : square(sea_.swell / 4) * std::exp(-away / 2) / (width * std::sqrt(kTurn));
}

double Spectrum::focus(double frequency) const {
  const double ratio = frequency / peak_;
  const double age = std::min(sea_.wind * peak_ / kSeaGravity, 3.0);
  const double fit = ratio < 1.05 ? 6.97 * std::pow(ratio, 4.06) : 9.77 * std::pow(ratio, -2.33 - 1.45 * (age - 1.17));
  // The fit tends to no direction at all, but short waves are measured to be steeper along the wind than across it.
  return std::max(fit, 3.0);
}

double Spectrum::significantHeight() const {
  constexpr double kStep = 0.025;  // Of the frequency's logarithm.
  double variance = square(sea_.swell / 4);
  for (int i = -30; i < 110; ++i) {
    const double frequency = peak_ * std::exp(i * kStep);
    variance += windSea(frequency) * frequency * kStep;
  }
  return 4 * std::sqrt(variance);
}

double Spectrum::peakPeriod() const {
  return swell(kTurn / sea_.swellPeriod) > windSea(peak_) ? sea_.swellPeriod : kTurn / peak_;
}

float spreading(float cosine, float focus) {
  // The root approximates Gamma(s + 1) / Gamma(s + 1/2), to 0.1% from s = 1.
  const float scale = std::sqrt(focus + 0.25F + 1 / (32 * focus + 8)) * std::numbers::inv_sqrtpi_v<float> / 2;
  return scale * std::pow(std::max((1 + cosine) / 2, 0.0F), focus);
}

}  // namespace squall::sim
