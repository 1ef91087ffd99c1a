#include "effects/ocean/wake.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "core/random.hpp"
#include "sim/spectrum.hpp"

namespace squall::effects::ocean {
namespace {

constexpr int kStepsToAbsorb = 5;
constexpr double kTrailing = 20;  // Metres that the boat's window lies astern of it.
constexpr double kRingLife = 11;  // Seconds.
constexpr double kRingReach = 15;

}  // namespace

Wake::Wake()
    : hull_{{.cells = glm::ivec2{kCells}, .cell = 0.7, .sponge = 14, .waveSpeed = 3},
            {.viscosity = 2e-3, .damping = 0.1}},
      rings_{{.cells = glm::ivec2{kCells}, .cell = 0.35, .sponge = 14, .waveSpeed = 1.5},
             {.viscosity = 1e-3, .damping = 0.22}} {}

void Wake::restart(double time) {
  hull_.reset();
  rings_.reset();
  patches_.fill({});
  lastSplash_ = -1e9;
  pressing_ = false;
  time_ = time;
}

void Wake::advance(double time) {
  if (time <= time_) return;
  hull_.advance(time - time_, std::span{pressures_}.first(pressing_ ? pressures_.size() : 0));
  rings_.advance(time - time_);
  time_ = time;
}

void Wake::step(std::int64_t count, const Fix* boat) {
  advance(static_cast<double>(count) * kStep);
  const bool absorbing = count % kStepsToAbsorb == 0;
  if (time_ > lastSplash_ + kRingLife && !rings_.level()) rings_.reset();
  if (absorbing) rings_.absorb(kStep * kStepsToAbsorb, ringCentre_);
  if (boat == nullptr) {
    if (pressing_) hull_.reset();
    pressing_ = false;
    return;
  }

  const glm::dvec2 ahead = sim::bearingVector(boat->bearing);
  const glm::dvec2 centre = boat->place - ahead * kTrailing;
  if (!pressing_ || glm::distance(centre, hullCentre_) > 10) hull_.reset(hullCentre_ = centre);
  if (absorbing) hull_.absorb(kStep * kStepsToAbsorb, hullCentre_ = centre);
  // Water piles up at the bow, and is drawn down along the sides.
  const double push = std::min(boat->speed * boat->speed / 16, 1.3);
  const glm::dvec2 middle = boat->place + ahead * (boat->speed * kStep / 2);
  pressures_ = {{{middle + ahead * 3.9, 0.9, 0.42 * push}, {middle - ahead * 0.6, 1.3, -0.36 * push}}};
  pressing_ = true;
  leaveFoam(count, *boat);
}

void Wake::leaveFoam(std::int64_t count, const Fix& boat) {
  if (count % 2 != 0) return;
  core::Random random{count};
  const glm::dvec2 ahead = sim::bearingVector(boat.bearing);
  const glm::dvec2 aside{-ahead.y, ahead.x};
  const auto churn = static_cast<float>(std::min(std::abs(boat.speed) / 4, 1.2));
  for (const double side : {-1, 0, 1}) {
    const bool astern = side == 0;
    patches_[nextPatch_++ % patches_.size()] = {
        .birth = time_,
        .life = astern ? 11 : 4.5,
        .place = boat.place + ahead * (astern ? -3.9 : 4.1) + aside * (side * 0.5 + random.uniform(-0.2, 0.2)),
        .drift = aside * (side * 0.42 * boat.speed + random.uniform(-0.35, 0.35)),
        .radius = astern ? 1.7F : 1.0F,
        .strength = churn * static_cast<float>(random.uniform(0.65, 1))};
  }
}

void Wake::splash(double time, glm::dvec2 place, float strength) {
  advance(time);
  if (time > lastSplash_ + kRingLife || glm::distance(place, ringCentre_) > kRingReach) {
    rings_.reset(ringCentre_ = place);
  }
  lastSplash_ = time;
  // A crater inside a rim of the same volume.
  rings_.drop({place, 0.5, -2.6 * strength});
  rings_.drop({place, 1, 0.65 * strength});
  patches_[nextPatch_++ % patches_.size()] = {time, 5, place, {}, 1.7F * strength, 1.2F};
}

const sim::HeightField* Wake::window(int index) const {
  const sim::RippleSolver& solver = index == 0 ? hull_ : rings_;
  return solver.level() ? nullptr : &solver.surface();
}

double Wake::heightAt(glm::dvec2 place) const {
  double sum = 0;
  for (int i = 0; i < kWindows; ++i) {
    if (const auto* field = window(i))
      sum += std::clamp<double>(field->heightAt(place), -kRanges.height, kRanges.height);
  }
  return sum;
}

}  // namespace squall::effects::ocean
