#include "sim/ripple_solver.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace squall::sim {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr float kUnused = -1;  // The decay that marks four modes as too short to keep.
constexpr double kGravity = 9.81;
constexpr double kTension = 7.28e-5;  // Surface tension over density, m³/s².

std::span<float> floats(std::vector<Lanes>& lanes) {
  return {reinterpret_cast<float*>(lanes.data()), lanes.size() * 4};
}

// Fills in the cosine series of a unit Gaussian at `place` between walls `length` apart, and returns how many terms
// matter. Both factors follow recurrences, so a stamp costs three calls to the maths library.
size_t gaussianSeries(double place, double sigma, double length, std::span<float> series) {
  const double step = kPi / length;
  const double twiceCosine = 2 * std::cos(step * place);
  const double narrowing = std::exp(-step * step * sigma * sigma);
  const double scale = 2 * std::sqrt(2 * kPi) * sigma / length;
  double ratio = std::sqrt(narrowing);
  double envelope = 1;
  glm::dvec2 cosines{1, twiceCosine / 2};
  size_t count = 0;
  std::ranges::fill(series, 0.0F);
  for (; count < series.size() && envelope > 1e-4; ++count) {
    series[count] = static_cast<float>(scale * envelope * cosines.x);
    cosines = {cosines.y, twiceCosine * cosines.y - cosines.x};
    envelope *= ratio;
    ratio *= narrowing;
  }
  series[0] /= 2;
  return count;
}

// What is left of each cell after a sponge that thickens quadratically towards both ends.
void spongeProfile(int width, double strength, std::span<float> kept) {
  std::ranges::fill(kept, 1.0F);
  for (int i = 0; i < width; ++i) {
    const double depth = 1 - (i + 0.5) / width;
    kept[i] = kept[kept.size() - 1 - i] = static_cast<float>(std::exp(-strength * depth * depth));
  }
}

// Afterwards each cell holds what was `shift` cells further on, or zero.
void slide(HeightField& field, glm::ivec2 shift) {
  const int kept = std::max(field.size.x - std::abs(shift.x), 0);
  for (int n = 0; n < field.size.y; ++n) {
    const int j = shift.y >= 0 ? n : field.size.y - 1 - n;
    const int count = j + shift.y >= 0 && j + shift.y < field.size.y ? kept : 0;
    float* row = field.row(j);
    float* start = row + (count > 0 ? std::max(-shift.x, 0) : 0);
    if (count > 0) std::memmove(start, field.row(j + shift.y) + std::max(shift.x, 0), count * sizeof(float));
    std::fill(row, start, 0.0F);
    std::fill(start + count, row + field.size.x, 0.0F);
  }
}

// Subnormal floats are a hundred times slower, and WebAssembly cannot switch them off.
Lanes flushTiny(Lanes value) { return (value + 1e-12F) - 1e-12F; }

}  // namespace

RippleSolver::RippleSolver(const Description& description, const Water& water)
    : description_{description},
      water_{.depth = -1},
      dct_{description.cells},
      surface_{description.cells, description.cell},
      heights_(surface_.lanes.size()),
      velocities_(heights_.size()),
      turns_(heights_.size()),
      decays_(heights_.size()),
      across_(description.cells.x / 4),
      down_(description.cells.y / 4) {
  setWater(water);
}

double RippleSolver::frequency(double wavenumber, double depth) {
  const double shoaling = wavenumber * depth < 9 ? std::tanh(wavenumber * depth) : 1;
  return std::sqrt((kGravity + kTension * wavenumber * wavenumber) * wavenumber * shoaling);
}

void RippleSolver::setWater(const Water& water) {
  if (water == water_) return;
  water_ = water;
  const glm::ivec2 size = surface_.size;
  const double nyquist = kPi / surface_.cell;
  for (int n = 0; n < size.y; ++n) {
    for (int m = 0; m < size.x; ++m) {
      const double share = glm::length(glm::dvec2{m, n} / glm::dvec2{size});
      const double k = share * nyquist;
      const double omega = frequency(k, water.depth);
      // Waves that only the grid's diagonals can hold would make rings square.
      const double unresolved = std::max(share - 0.65, 0.0);
      floats(turns_)[n * size.x + m] = static_cast<float>(omega / (2 * kPi));
      floats(decays_)[n * size.x + m] =
          share > 1 && m % 4 == 0
              ? kUnused
              : static_cast<float>(2 * water.viscosity * k * k + water.damping + omega * unresolved * unresolved);
    }
  }
}

void RippleSolver::reset(glm::dvec2 centre) {
  surface_.centre = glm::round(centre / surface_.cell) * surface_.cell;
  if (level_) return;
  for (auto* grid : {&heights_, &velocities_, &surface_.lanes}) std::ranges::fill(*grid, Lanes{});
  level_ = surfaceCurrent_ = true;
}

void RippleSolver::add(const Gaussian& hump, double sign) {
  const glm::dvec2 extent = surface_.extent();
  const glm::dvec2 place = hump.place - surface_.centre + extent / 2.0;
  if (!(place.x >= 0 && place.x <= extent.x && place.y >= 0 && place.y <= extent.y) || hump.height == 0) return;
  const double sigma = std::max(hump.sigma, 0.9 * surface_.cell);
  const size_t columns = (gaussianSeries(place.x, sigma, extent.x, floats(across_)) + 3) / 4;
  const size_t rows = gaussianSeries(place.y, sigma, extent.y, floats(down_));
  const Lanes* across = across_.data();
  for (size_t n = 0; n < rows; ++n) {
    const auto factor = static_cast<float>(sign * hump.height * floats(down_)[n]);
    Lanes* row = &heights_[n * across_.size()];
    for (size_t m = 0; m < columns; ++m) row[m] += across[m] * factor;
  }
  level_ = surfaceCurrent_ = false;
}

void RippleSolver::drop(const Gaussian& hump) { add(hump, 1); }

void RippleSolver::addWave(glm::dvec2 wavevector, glm::vec2 amplitude) {
  const glm::dvec2 mode = glm::round(glm::abs(wavevector) * surface_.extent() / kPi);
  if (!(mode.x < surface_.size.x && mode.y < surface_.size.y)) return;
  const auto index = static_cast<size_t>(mode.y * surface_.size.x + mode.x);
  floats(heights_)[index] += amplitude.x;
  floats(velocities_)[index] -= amplitude.y;
  level_ = surfaceCurrent_ = false;
}

void RippleSolver::advance(double seconds, std::span<const Gaussian> pressures) {
  if (seconds <= 0) return;
  // Under a steady pressure each mode circles its new resting height instead of zero.
  for (const Gaussian& pressure : pressures) add(pressure, -1);
  if (!level_) turn(static_cast<float>(seconds));
  for (const Gaussian& pressure : pressures) add(pressure, 1);
}

void RippleSolver::turn(float seconds) {
  constexpr float kRounder = 0x1.8p23F;
  Lanes* heights = heights_.data();
  Lanes* velocities = velocities_.data();
  const Lanes* turns = turns_.data();
  const Lanes* decays = decays_.data();
  for (size_t i = 0, count = heights_.size(); i < count; ++i) {
    if (decays[i][0] == kUnused) {
      heights[i] = velocities[i] = Lanes{};
      continue;
    }
    const Lanes angle = turns[i] * seconds;
    const Lanes half = (angle - ((angle + kRounder) - kRounder)) * static_cast<float>(kPi);
    // p / q is a Padé approximant of tan(half), good to 1e-5. A rotation built from it never gains energy.
    const Lanes square = half * half;
    const Lanes p = half * (945 + square * (square - 105));
    const Lanes q = 945 + square * (15 * square - 420);
    const Lanes decay = decays[i] * seconds;
    const Lanes loss = 1 + decay * (1 + decay * (0.5F + decay * (1.0F / 6 + decay * (1.0F / 24))));
    const Lanes scale = 1 / ((q * q + p * p) * loss);
    const Lanes cosine = (q * q - p * p) * scale;
    const Lanes sine = (p + p) * q * scale;
    const Lanes height = heights[i];
    heights[i] = flushTiny(cosine * height + sine * velocities[i]);
    velocities[i] = flushTiny(cosine * velocities[i] - sine * height);
  }
  surfaceCurrent_ = false;
}

void RippleSolver::absorb(double seconds, glm::dvec2 centre) {
  const glm::dvec2 target = glm::round(centre / surface_.cell);
  const glm::ivec2 shift{glm::clamp(target - glm::round(surface_.centre / surface_.cell), -1e6, 1e6)};
  surface_.centre = target * surface_.cell;
  const int width = description_.sponge;
  if (level_ || (width == 0 && shift == glm::ivec2{0})) return;

  // A wave that goes in and comes back at waveSpeed keeps exp(-4) of its height.
  const double strength = width > 0 ? 6 * description_.waveSpeed * seconds / (width * surface_.cell) : 0;
  spongeProfile(width, strength, floats(across_));
  spongeProfile(width, strength, floats(down_));
  absorbPart(velocities_, shift);
  absorbPart(heights_, shift);
  surfaceCurrent_ = true;
}

void RippleSolver::absorbPart(std::vector<Lanes>& modes, glm::ivec2 shift) {
  dct_.toValues(modes, surface_.lanes);
  if (shift != glm::ivec2{0}) slide(surface_, shift);
  Lanes* value = surface_.lanes.data();
  for (const float down : floats(down_)) {
    for (const Lanes across : across_) *value++ *= across * down;
  }
  dct_.toModes(surface_.lanes, modes);
}

const HeightField& RippleSolver::surface() const {
  if (!surfaceCurrent_) dct_.toValues(heights_, surface_.lanes);
  surfaceCurrent_ = true;
  return surface_;
}

double RippleSolver::energy() const {
  double sum = 0;
  for (size_t i = 0; i < heights_.size(); ++i) {
    const Lanes squares = heights_[i] * heights_[i] + velocities_[i] * velocities_[i];
    // A cosine's mean square is a half, except for the constant one.
    const double row = squares[0] * (i % across_.size() == 0 ? 2.0 : 1.0) + squares[1] + squares[2] + squares[3];
    sum += row * (i < across_.size() ? 2 : 1);
  }
  return sum * surface_.extent().x * surface_.extent().y / 4;
}

}  // namespace squall::sim
