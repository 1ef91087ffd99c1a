#include "effects/storm/rain.hpp"

#include "core/random.hpp"
#include "sim/strike.hpp"

namespace squall::effects::storm {
namespace {

constexpr double kTickRate = 20;
constexpr double kDropsPerTick = 0.015;  // For each mm/h.

}  // namespace

RainRings::RainRings() : solver_{{.cells = glm::ivec2{kCells}, .cell = kSize / kCells}, {.damping = 1.3}} {}

void RainRings::restart(double time) {
  solver_.reset();
  time_ = time;
}

void RainRings::runTo(double time) {
  if (time <= time_) return;
  solver_.advance(time - time_);
  time_ = time;
}

void RainRings::advance(double time, double rain, int seed) {
  const sim::Beats ticks{time_, time, kTickRate, 1e-5};
  for (std::int64_t tick = ticks.first; tick <= ticks.last; ++tick) {
    runTo(static_cast<double>(tick) / kTickRate);
    core::Random random{seed, tick, kCells};
    for (auto drops = static_cast<int>(rain * kDropsPerTick + random.uniform()); drops > 0; --drops) {
      const glm::dvec2 place{random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)};
      solver_.drop({.place = place * kSize, .sigma = kSize / kCells, .height = -random.uniform(0.08, 0.18)});
    }
  }
  runTo(time);
}

}  // namespace squall::effects::storm
