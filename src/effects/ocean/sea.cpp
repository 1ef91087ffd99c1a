#include "effects/ocean/sea.hpp"

#include <algorithm>
#include <cmath>

#include "core/glsl.hpp"

namespace squall::glsl {
namespace {
#include "lib/crest.glsl"
#include "lib/shore.glsl"
}  // namespace
}  // namespace squall::glsl

namespace squall::effects::ocean {
namespace {

constexpr double kBlendRate = 2.5;  // Per second.
constexpr int kHullCascades = 2;
constexpr float kHighestSurf = 2.4F;  // Metres. Higher seas have broken further out.

void approach(double& value, double goal, double share) {
  value = std::abs(goal - value) < 1e-3 * (1 + std::abs(goal)) ? goal : value + (goal - value) * share;
}

void turnTowards(double& bearing, double goal, double share) {
  bearing -= 360 * std::round((bearing - goal) / 360);
  approach(bearing, goal, share);
}

}  // namespace

sim::SeaState seaStateOf(const core::Values& values) {
  const sim::SeaState sea{.wind = values.number("wind"),
                          .bearing = values.number("dir"),
                          .fetch = values.number("fetch") * 1000,
                          .depth = values.number("depth"),
                          .swell = values.number("swell"),
                          .swellPeriod = values.number("swellperiod"),
                          .swellBearing = values.number("swelldir")};
  const int force = values.integer("beaufort");
  return force > 0 ? sim::atBeaufort(force, sea) : sea;
}

void Sea::configure(const core::Values& values) {
  wanted_ = {seaStateOf(values), values.number("chop"), values.number("foam"), values.number("foamlife"),
             values.number("crest")};
  seed_ = values.integer("seed");
  weather_ = values.real("weather");
  hasIsland_ = values.flag("island");
  if (hasIsland_ && !island_) island_.emplace();
}

void Sea::restart(double time) {
  eased_ = wanted_;
  apply(time);
  waves_.restart(seed_, time);
}

void Sea::step(double time, double seconds) {
  const sim::Waves::Settings from = eased_;
  const double share = kBlendRate * seconds;
  eased_ = wanted_;
  for (const auto field : {&sim::SeaState::wind, &sim::SeaState::fetch, &sim::SeaState::swell}) {
    approach(eased_.sea.*field = from.sea.*field, wanted_.sea.*field, share);
  }
  for (const auto field : {&sim::SeaState::bearing, &sim::SeaState::swellBearing}) {
    turnTowards(eased_.sea.*field = from.sea.*field, wanted_.sea.*field, share);
  }
  approach(eased_.chop = from.chop, wanted_.chop, share);
  approach(eased_.crest = from.crest, wanted_.crest, share);
  apply(time);
  waves_.advance(time);
}

float Sea::front(double time) const {
  return weather_ * static_cast<float>(0.65 * std::sin(time / 19 + 0.5) + 0.35 * std::sin(time / 7.3 + seed_));
}

void Sea::apply(double time) {
  time_ = time;
  const sim::SeaState before = now_.sea;
  now_ = eased_;
  // In steps of a quarter second, which every cascade's keys meet, so that no key depends on when it is asked for.
  const double foul = front(std::floor(time * 4) / 4);
  now_.sea.wind *= 1 + 0.45 * foul;
  now_.sea.bearing += 25 * foul;
  if (now_.sea != before) waveHeight_ = static_cast<float>(sim::Spectrum{now_.sea}.significantHeight());
  waves_.set(now_);
}

float Sea::groundAt(glm::dvec2 place) const {
  return hasIsland_ ? island_->heightAt(place - glm::dvec2{Island::kCentre}) : Island::kFloor;
}

float Sea::bedAt(glm::dvec2 place) const {
  const float ground = groundAt(place);
  const auto floor = static_cast<float>(-now_.sea.depth);
  return ground > Island::kFloor ? std::max(ground, floor) : floor;
}

glm::vec4 Sea::surf() const {
  return {sim::bearingVector(now_.sea.swellBearing), glm::fract(time_ / glsl::SURF_PERIOD),
          kHighestSurf * std::tanh(0.75F * waveHeight_ / kHighestSurf)};
}

glm::vec3 Sea::shiftAt(glm::dvec2 rest, int cascades, float ahead) const {
  const glm::vec2 place = rest - glm::dvec2{Island::kCentre};
  const glm::vec2 coast = hasIsland_ ? island_->coastAt(place) : Island::kOpenSea;
  glm::vec3 shift = waves_.shiftAt(rest, cascades, ahead);
  if (now_.crest > 0) {
    const float longer = cascades <= kHullCascades ? shift.y : waves_.shiftAt(rest, kHullCascades, ahead).y;
    shift.y += glsl::peaked(longer, waveHeight_, static_cast<float>(now_.crest)).x - longer;
  }
  shift *= glsl::shelter(coast.x, waveHeight_);
  if (coast.y < glsl::SURF_REACH) {
    shift.y += glsl::surfAt(place, coast.y, surf() + glm::vec4{0, 0, ahead / glsl::SURF_PERIOD, 0}).height;
  }
  return shift;
}

glm::dvec2 Sea::restOf(glm::dvec2 place, int cascades, int steps) const {
  glm::dvec2 rest = place;
  for (int i = 0; i < steps; ++i) {
    const glm::vec3 shift = shiftAt(rest, cascades);
    rest = {place.x - shift.x, place.y - shift.z};
  }
  return rest;
}

glm::dvec2 Sea::afloat(glm::dvec2 place) const {
  constexpr float kSeaRoom = 17;  // Metres offshore, where the water is a metre deep.
  if (!hasIsland_) return place;
  glm::dvec2 fromCentre = place - glm::dvec2{Island::kCentre};
  if (island_->coastAt(fromCentre).y >= kSeaRoom) return place;
  fromCentre.y += 1e-3;
  for (int i = 0; i < 16; ++i)
    fromCentre += glm::normalize(fromCentre) * (0.7 * (kSeaRoom - island_->coastAt(fromCentre).y));
  return fromCentre + glm::dvec2{Island::kCentre};
}

float Sea::levelAt(glm::dvec2 place) const { return shiftAt(restOf(place, kHullCascades, 2), kHullCascades).y; }

}  // namespace squall::effects::ocean
