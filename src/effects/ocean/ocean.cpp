#include "effects/ocean/ocean.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace squall::effects::ocean {
namespace {

constexpr double kMemory = 12;  // Sea seconds: longer than any foam, ring or swing of the boat lasts.
constexpr double kTickRate = 60;
constexpr double kTick = 1 / kTickRate;
constexpr int kTicksToWakeStep = 3;
constexpr int kInverseSteps = 8;
constexpr double kMetresPerSecondInAKnot = 0.5144;
constexpr double kShallowest = 1.4;  // Metres of water that the boat needs.

}  // namespace

double Ocean::memory() const { return kMemory / stage_.values.number("speed"); }

void Ocean::configure() {
  const core::Values& values = stage_.values;
  revision_ = values.simulationRevision();
  speed_ = values.number("speed");
  cruise_ = values.number("cruise") * kMetresPerSecondInAKnot;
  home_ = {values.number("x"), values.number("z")};
  hasBoat_ = values.flag("boat");
  sea_.configure(values);
  fleet_.configure(values);
}

void Ocean::loadMoment() {
  helm_.load(stage_.values.list("track"));
  fleet_.load(stage_.values.list("floats"));
  const auto offsets = stage_.values.list("offsets");
  lag_ = offsets.empty() ? 0 : offsets[0];
  lead_ = offsets.empty() ? 0 : offsets[1];
}

void Ocean::capture(core::Values& link) const {
  link.setList("track", helm_.save());
  link.setList("floats", fleet_.save());
  link.setList("offsets", std::span<const double>{std::array{lag_, lead_}}.first(lag_ != 0 || lead_ != 0 ? 2 : 0));
}

void Ocean::restart(double time) {
  configure();
  loadMoment();
  time_ = time;
  seaTime_ = speed_ * time + lag_;
  ticks_ = static_cast<std::int64_t>(std::floor(seaTime_ * kTickRate));
  const double start = static_cast<double>(ticks_) / kTickRate;
  mode_ = stage_.values.choice<CameraMode>("camera");
  sea_.restart(start);
  helm_.setCruise(cruise_, lead_);
  helm_.restart(start);
  fleet_.restart();
  wake_.restart(start);
  spray_.clear();
  follow(true);
}

void Ocean::advance(double time) {
  core::Values& values = stage_.values;
  if (values.simulationRevision() != revision_) {
    const double cruised = cruise_ * seaTime_ + lead_;
    const double speed = speed_;
    const double cruise = cruise_;
    configure();
    if (speed != speed_) lag_ = seaTime_ - speed_ * time_;
    if (cruise != cruise_) lead_ = cruised - cruise_ * seaTime_;
    helm_.setCruise(cruise_, lead_);
  }
  if (const auto mode = values.choice<CameraMode>("camera"); mode != mode_) {
    // While running, the free camera takes over from where the last one was.
    if (mode == CameraMode::Free && time > time_ + 1e-3 && values.isDefault("eyey")) {
      values.set("camera", static_cast<double>(mode_));
      freeCameraAt(values, viewpoint());
      values.set("camera", static_cast<double>(mode));
    }
    mode_ = mode;
  }
  if (time <= time_) return;
  if (keys_ != 0 && mode_ == CameraMode::Free) {
    using enum core::Key;
    flyCamera(values, {axis(Right, Left), axis(Rise, Sink), axis(Forward, Back)}, time - time_);
  }

  time_ = time;
  seaTime_ = speed_ * time + lag_;
  while (static_cast<double>(ticks_ + 1) <= seaTime_ * kTickRate + 1e-5) tick();
  seaTime_ = std::max(seaTime_, static_cast<double>(ticks_) / kTickRate);
  sea_.advance(seaTime_);
  wake_.advance(seaTime_);
}

void Ocean::tick() {
  const double time = static_cast<double>(++ticks_) / kTickRate;
  sea_.step(time, kTick);
  steer(time);
  const Fix boat = boatFix();
  fleet_.step(sea_, hasBoat_ ? &boat : nullptr, time, kTick);
  follow(false);
  if (ticks_ % kTicksToWakeStep != 0) return;
  const sim::Floater& hull = fleet_.boat().floater;
  wake_.step(ticks_ / kTicksToWakeStep, hasBoat_ && hull.pose.x > hull.level - 2.5F ? &boat : nullptr);
  throwSpray(time);
}

// A cruise that would cross the island follows its coast instead.
Fix Ocean::boatFix() const {
  Fix fix = helm_.fix();
  const glm::dvec2 charted = fix.place + home_;
  fix.place = sea_.afloat(charted);
  if (fix.place == charted) return fix;
  const glm::dvec2 run = sea_.afloat(charted + sim::bearingVector(fix.bearing) * 4.0) - fix.place;
  const double turn = std::remainder(glm::degrees(std::atan2(run.x, -run.y)) - fix.bearing, 360);
  fix.bearing += turn * glm::smoothstep(0.0, 8.0, glm::distance(fix.place, charted));
  return fix;
}

void Ocean::steer(double time) {
  helm_.step(time, orders());
  const glm::dvec2 place = home_ + helm_.fix().place;
  const glm::dvec2 bow = place + sim::bearingVector(helm_.fix().bearing) * std::copysign(4.0, helm_.fix().speed);
  const glm::dvec2 seaward = place - glm::dvec2{Island::kCentre};
  if (sea_.groundAt(bow) > -kShallowest) helm_.fendOff(seaward / (glm::length(seaward) + 1e-6), kTick);
}

// The camera keeps to the boat's course exactly, and follows its heave and turns softly.
void Ocean::follow(bool atOnce) {
  const Fix fix = boatFix();
  const glm::dvec2 place = hasBoat_ ? fix.place : home_;
  const glm::dvec2 velocity = sim::bearingVector(fix.bearing) * (hasBoat_ ? fix.speed : 0);
  const glm::vec3 shift = sea_.shiftAt(place, 1);
  const double share = atOnce ? 1 : 2 * kTick;
  subjectVelocity_ = {velocity.x, (shift.y - subject_.place.y) * 2, velocity.y};
  subject_.place = {place.x, subject_.place.y + (shift.y - subject_.place.y) * share, place.y};
  subject_.bearing += std::remainder((hasBoat_ ? fix.bearing : 0) - subject_.bearing, 360) * share;
  if (atOnce) subject_ = {{place.x, shift.y, place.y}, hasBoat_ ? fix.bearing : 0};
}

Viewpoint Ocean::viewpoint() const {
  const double ahead = seaTime_ - static_cast<double>(ticks_) / kTickRate;
  return viewpointOf(stage_, sea_, {subject_.place + subjectVelocity_ * ahead, subject_.bearing});
}

void Ocean::throwSpray(double time) {
  core::Random random{stage_.values.integer("seed"), ticks_};
  const sim::SeaState& sea = seaState();
  // Spindrift: from about force 6 the wind tears the tops off breaking crests.
  const glm::dvec2 downwind = sim::bearingVector(sea.bearing) * (0.45 * sea.wind);
  for (int i = 0; i < std::min((sea.wind - 11) * 9, 130.0); ++i) {
    const glm::dvec2 rest = glm::dvec2{subject_.place.x, subject_.place.z} + random.normals() * 38.0;
    if (sea_.waves().foamAt(rest) < 0.93F || sea_.groundAt(rest) > -3) continue;
    const glm::dvec3 place = glm::dvec3{rest.x, 0.1, rest.y} + glm::dvec3{sea_.shiftAt(rest, 2)};
    spray_.burst({time, place, {downwind.x, 0.8 + 0.08 * sea.wind, downwind.y}, 1.0F}, 2, 1.2F, random);
  }

  const Body& boat = fleet_.boat();
  if (!boat.present) return;
  const glm::mat3 axes = boat.axes(time);
  glm::dvec3 bow = boat.position(time) - glm::dvec3{axes[2] * 4.1F};
  const double level = sea_.levelAt({bow.x, bow.z});
  const double buried = level - bow.y;
  const auto force = static_cast<float>(std::min(boat.fix.speed / 4 * (0.55 + 1.5 * buried), 1.7));
  if (force < 0.3F || buried > 2) return;
  bow.y = level;
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 velocity = axes * glm::vec3{side * (1.2F + force), 0.8F + 2.2F * force, -0.55 * boat.fix.speed};
    spray_.burst({time, bow + glm::dvec3{axes[0] * (0.55F * side)}, velocity, 0.14F + 0.25F * force}, 2, 0.6F, random);
  }
}

void Ocean::tap(const core::Tap& tap) {
  const glm::dvec2 place{tap.place};
  if (tap.place.z > 0.5) fleet_.drop(tap.place.z < 1.5 ? Shape::Barrel : Shape::Buoy, seaTime_, place);
  wake_.splash(seaTime_, place, 1);
  core::Random random{std::llround(tap.time * 1000)};
  const glm::dvec3 surface = glm::dvec3{place.x, 0, place.y} + glm::dvec3{sea_.shiftAt(place, 2)};
  spray_.burst({seaTime_, surface, {0, 3.6F, 0}, 0.45F}, 36, 2.2F, random);
  spray_.burst({seaTime_, surface, {0, 6, 0}, 0.3F}, 12, 1, random);
}

std::optional<double> Ocean::heightAt(glm::dvec2 place) const {
  if (!(std::abs(place.x) + std::abs(place.y) < 1e8)) return std::nullopt;
  const glm::dvec2 rest = sea_.restOf(place, sim::Waves::kShaping, kInverseSteps);
  return sea_.shiftAt(rest).y + wake_.heightAt(rest);
}

Ocean::Surface Ocean::surfaceAt(glm::dvec2 place) const {
  constexpr float kStride = 0.02F;   // Metres.
  constexpr float kInstant = 0.01F;  // Seconds.
  const auto lifted = [this](glm::dvec2 rest) { return sea_.shiftAt(rest) + glm::vec3{0, wake_.heightAt(rest), 0}; };
  const glm::dvec2 rest = sea_.restOf(place, sim::Waves::kShaping, kInverseSteps);
  const glm::vec3 shift = sea_.shiftAt(rest);
  const glm::vec3 here = shift + glm::vec3{0, wake_.heightAt(rest), 0};
  const glm::vec3 alongX = lifted(rest + glm::dvec2{kStride, 0}) - here + glm::vec3{kStride, 0, 0};
  const glm::vec3 alongZ = lifted(rest + glm::dvec2{0, kStride}) - here + glm::vec3{0, 0, kStride};
  glm::vec3 normal = glm::cross(alongZ, alongX);
  normal.y = std::max(normal.y, 0.05F * kStride * kStride);  // Chop can fold a crest over.
  const glm::vec3 moved = sea_.shiftAt(rest, sim::Waves::kShaping, kInstant) - shift;
  return {here.y, glm::normalize(normal), moved * static_cast<float>(speed_ / kInstant)};
}

void Ocean::report(core::Readout& readout) const {
  const sim::Spectrum spectrum{seaState()};
  // The scale's own formula: 0.836 m/s times the force to the power of 3/2.
  readout.figure("Beaufort force", std::min(std::round(std::pow(seaState().wind / 0.836, 2.0 / 3)), 12.0), 0, "");
  readout.figure("Wave height, Hs", sea_.waveHeight(), 2, "m");
  readout.figure("Peak period, Tp", spectrum.peakPeriod(), 1, "s");
  std::array<float, 96> densities{};
  for (size_t i = 0; i < densities.size(); ++i) {
    densities[i] = static_cast<float>(spectrum.density(glm::radians(180.0) * (i + 1) / densities.size()));
  }
  readout.plot("Spectrum, 0 to 0.5 Hz", densities);
}

}  // namespace squall::effects::ocean
