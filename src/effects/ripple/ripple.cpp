#include "effects/ripple/ripple.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "core/camera.hpp"
#include "core/random.hpp"

namespace squall::effects::ripple {
namespace {

constexpr std::int64_t kOpeningTick = -54;
constexpr int kRainTicks = 2;
constexpr double kLongestFeed = 0.75;  // Seconds for which a click feeds a history source, rounded up.

}  // namespace

double Ripple::memory() const {
  const core::Values& values = stage_.values;
  return (values.number("life") + (values.flag("model") ? kLongestFeed : 0)) / values.number("speed");
}

glm::dvec2 Ripple::pond() const {
  return stage_.values.number("size") * glm::dvec2{1, 1 / static_cast<double>(stage_.shape)};
}

glm::dvec2 Ripple::extent() const {
  const double wider = static_cast<double>(stage_.aspect) / stage_.shape;
  return pond() * glm::min(glm::dvec2{wider, 1 / wider}, 1.0);
}

Ripple::Build Ripple::wantedBuild() const {
  const bool history = stage_.values.flag("model");
  return {Grid::covering(pond(), !history && stage_.values.flag("walls")), history};
}

void Ripple::restart(double time) {
  if (const Build wanted = wantedBuild(); wanted != build_) {
    build_ = wanted;
    model_.reset();
    model_ = build_.history ? createHistoryModel(build_.grid) : createPhysicalModel(build_.grid);
  }
  speed_ = stage_.values.number("speed");
  time_ = anchorTime_ = time;
  clock_ = anchor_ = time * speed_;
  tick_ = static_cast<std::int64_t>(std::ceil(clock_ * kTicksPerSecond));
  fingers_ = {};
  model_->configure(stage_.values);
  model_->restart(clock_);
}

void Ripple::noticeChanges() {
  if (revision_ == stage_.values.revision() && shape_ == stage_.shape) return;
  revision_ = stage_.values.revision();
  shape_ = stage_.shape;
  stage_.replay = stage_.replay || wantedBuild() != build_;
  model_->configure(stage_.values);
  if (speed_ == stage_.values.number("speed")) return;
  speed_ = stage_.values.number("speed");
  anchor_ = clock_;
  anchorTime_ = time_;
}

void Ripple::advance(double time) {
  noticeChanges();
  time_ = time;
  const double clock = anchor_ + (time - anchorTime_) * speed_;
  // The allowance settles a tick that falls on `time` the same way however the time was summed.
  for (; static_cast<double>(tick_) <= clock * kTicksPerSecond + 1e-4; ++tick_) tick();
  if (clock > clock_ + 1e-6) model_->advance(clock_ = clock);
}

void Ripple::tick() {
  clock_ = std::max(clock_, static_cast<double>(tick_) / kTicksPerSecond);
  model_->advance(clock_);
  fingers_.tick(clock_);
  model_->tick(tick_, fingers_);
  if (tick_ == kOpeningTick && stage_.values.flag("opening")) open();
  if (tick_ % kRainTicks == 0) rain();
}

void Ripple::open() {
  model_->gust(0.055, tick_);
  model_->drop(glm::dvec2{-0.06, 0.02} * pond(), {});
}

// A Poisson process: the waits between drops are exponential.
void Ripple::rain() {
  const double expected = stage_.values.number("rain") * kRainTicks / kTicksPerSecond;
  core::Random random{stage_.values.integer("seed"), tick_};
  const auto wait = [&] { return -std::log(1 - random.uniform()); };
  double elapsed = wait();
  while (elapsed < expected) {
    const glm::dvec2 place{random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)};
    model_->drop(place * pond(), {.size = random.uniform(0.5, 0.8)});
    elapsed += wait();
  }
}

std::optional<glm::dvec3> Ripple::locate(glm::vec2 position) const {
  if (position != glm::clamp(position, 0.0F, 1.0F)) return std::nullopt;
  const glm::vec2 place = viewpoint().place(position);
  return glm::dvec3{place.x, 0, place.y};
}

void Ripple::tap(const core::Tap& tap) { model_->drop({tap.place.x, tap.place.z}, tap.force); }

glm::dvec3 Ripple::inView(glm::dvec3 place) const {
  const Viewpoint view = viewpoint();
  const auto position = core::pulledIntoPicture(glm::inverse(view.clipToRay) * (glm::vec3{place} - view.eye));
  return position ? locate(*position).value_or(place) : place;
}

core::PointerResult Ripple::pointer(const core::Pointer& pointer) {
  using enum core::Pointer::Phase;
  if (pointer.phase == Hover && !pointer.stirs) return {.cursor = core::Cursor::Pointer};
  const glm::vec2 place = viewpoint().place(glm::clamp(pointer.position, -0.5F, 1.5F));
  return {.tap = pointer.phase == Down, .cursor = core::Cursor::Pointer, .stroke = place};
}

bool Ripple::moving() const { return model_->moving() || fingers_.any(); }

}  // namespace squall::effects::ripple
