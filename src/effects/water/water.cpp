#include "effects/water/water.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "core/camera.hpp"
#include "core/random.hpp"

namespace squall::effects::water {
namespace {

constexpr double kSplashSeconds = 4;
constexpr double kLongestFall = 1;
constexpr double kLeapPeriod = 12;
// A moving pointer taps lightly, whenever it has gone this far and this long.
constexpr core::Force kStir{.size = 0.7, .strength = 0.45};
constexpr double kStirDistance = 0.08;
constexpr double kStirSeconds = 0.11;

// A dent that becomes two trains of waves, the longest in front, as on deep water.
float splashWave(float distance, float age) {
  const float reach = 0.05F + 0.42F * age;
  const float along = distance / reach;
  if (along > 2.5F) return 0;
  const float fade = 1 - age / static_cast<float>(kSplashSeconds);
  const float envelope = std::exp(-along * along) * fade * fade / std::sqrt(1 + 6 * age);
  return -0.05F * envelope * std::sin(10 * age - 26 * (std::hypot(distance, 0.03F) - 0.03F) / (1 + 0.3F * along)) *
         std::min(age * 8, 1.0F);
}

}  // namespace

Water::Water(core::Stage& stage) : stage_{stage} {
  taps_.reserve(kMaxTaps);
  splashes_.reserve(kMaxTaps + 2);
}

double Water::memory() const { return kSplashSeconds + kLongestFall; }

void Water::restart(double time) {
  taps_.clear();
  advance(time);
}

void Water::advance(double time) {
  time_ = time;
  const core::Values& values = stage_.values;
  const bool liquid = values.choice<Material>("material") == Material::Water;
  waves_ = liquid ? values.real("waves") : 0;
  wavePhases_ = {phase(1.1), phase(-1.7), phase(2.6)};
  splashes_.clear();
  leap_.reset();
  if (liquid) {
    for (const core::Tap& tap : taps_) addSplash(tap);
  }
  tapSplashes_ = splashes_.size();
  const bool lake = values.choice<Backdrop>("backdrop") <= Backdrop::Night;
  // The leaping fish crosses the whole picture, a third of a unit down, so a flood would put it in the sky.
  const Pool pool = Pool::from(values);
  const bool roomy = pool.low.x <= 0.2F && pool.high.x >= 0.8F && pool.high.y - std::max(pool.low.y, 0.0F) > 0.25F;
  if (liquid && lake && values.flag("wildlife") && roomy && pool.high.y < 0.6F) addLeap();
}

void Water::addSplash(const core::Tap& tap) {
  const glm::vec2 from{glm::clamp(tap.place, -100.0, 100.0)};
  const float height = std::clamp(from.y - level(), 0.0F, 2.0F);
  const double age = time_ - tap.time - std::sqrt(2 * height / kGravity);
  const float strength = stage_.values.real("splash") * (1 + 0.4F * height) * static_cast<float>(tap.force.strength);
  if (age < kSplashSeconds && strength > 0)
    splashes_.push_back({age, from, strength, true, std::llround(tap.time * 1000), static_cast<float>(tap.force.size)});
}

void Water::addLeap() {
  constexpr float kDepth = 0.3F;
  constexpr float kRise = 0.5F;
  constexpr float kWidth = 0.55F;  // Seconds.
  const double cycle = std::floor((time_ + 4) / kLeapPeriod);
  core::Random random{stage_.values.integer("seed"), static_cast<std::int64_t>(cycle)};
  const auto since = static_cast<float>(time_ + 4 - (cycle + 0.5) * kLeapPeriod);
  const float speed = (std::fmod(cycle, 2) == 0 ? 1.0F : -1.0F) * (0.24F * stage_.aspect + 0.05F);
  const float apex = static_cast<float>(random.uniform(0.08, 0.3)) * stage_.aspect;
  const float bump = kRise * std::exp(-since * since / (kWidth * kWidth));
  leap_ = {{apex + speed * since, level() - kDepth + bump}, {speed, -2 * since / (kWidth * kWidth) * bump}};
  const float airborne = kWidth * std::sqrt(std::log(kRise / kDepth));
  for (const float when : {-airborne, airborne}) {
    if (since < when || since - when >= kSplashSeconds) continue;
    const float strength = (when < 0 ? 0.35F : 0.6F) * stage_.values.real("splash");
    if (strength > 0)
      splashes_.push_back({since - when, {apex + speed * when, level()}, strength, false, when < 0 ? 1 : 2});
  }
}

std::span<const Splash> Water::splashes(bool wildlife) const {
  return std::span{splashes_}.first(wildlife ? splashes_.size() : tapSplashes_);
}

float Water::phase(double rate) const { return static_cast<float>(std::fmod(rate * time_, 2 * std::numbers::pi)); }

float Water::swing() const { return static_cast<float>(std::sin(3 * time_ / stage_.values.number("period"))); }

float Water::level() const { return 2 * stage_.values.real("level") - 1; }

float Water::rise(float x, bool wildlife) const {
  float sum =
      waves_ * glm::dot(glm::vec3{0.008F, 0.005F, 0.002F}, glm::sin(glm::vec3{5.3F, 11.9F, 27} * x - wavePhases_));
  for (const Splash& splash : splashes(wildlife)) {
    if (splash.age > 0)
      sum += splash.strength * splashWave((x - splash.from.x) / splash.size, static_cast<float>(splash.age));
  }
  // However many splashes meet, the surface stays within 0.1 of its level.
  return sum / std::sqrt(1 + sum * sum * 100);
}

std::optional<glm::dvec3> Water::locate(glm::vec2 position) const {
  return glm::dvec3{(2 * position.x - 1) * stage_.aspect, 1 - 2 * position.y, 0};
}

glm::dvec3 Water::inView(glm::dvec3 place) const {
  const auto position = core::pulledIntoPicture({place.x / stage_.aspect, place.y, 1});
  return position ? locate(*position).value_or(place) : place;
}

void Water::tap(const core::Tap& tap) {
  if (taps_.size() == kMaxTaps) taps_.erase(taps_.begin());
  taps_.push_back(tap);
}

core::PointerResult Water::pointer(const core::Pointer& pointer) {
  using enum core::Pointer::Phase;
  const bool ringing = stage_.values.flag("rings") && stage_.values.choice<Material>("material") == Material::Water;
  if ((pointer.phase == Hover && pointer.stirs) || (pointer.phase == Move && ringing)) {
    const glm::dvec3 place = locate(pointer.position).value_or(stirred_.place);
    const bool due = place.y < level() && std::abs(time_ - stirred_.time) >= kStirSeconds &&
                     glm::distance(place, stirred_.place) >= kStirDistance;
    if (due) stirred_ = {time_, place};
    return {.tap = due, .cursor = core::Cursor::Pointer, .force = kStir};
  }
  if (ringing) return {.tap = pointer.phase == Down, .cursor = core::Cursor::Pointer};
  return {.tap = pointer.isClick, .cursor = drag_.observe(pointer, stage_.values, stage_.aspect)};
}

}  // namespace squall::effects::water
