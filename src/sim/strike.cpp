#include "sim/strike.hpp"

#include <algorithm>
#include <cmath>

namespace squall::sim {
namespace {

constexpr int kLeaderSteps = 6;
constexpr float kRestrikeGap = 0.14F;    // Seconds, on average. Nature's 60 ms would be four frames.
constexpr float kRestrikeDepth = 0.45F;  // Tuned: between strokes the core cools from white to its colour.

// 1 at each later stroke, falling towards 0 between them.
float restrike(std::uint64_t seed, float age) {
  core::Random random{seed, 3};
  float latest = 0;
  for (float next = 0; next <= age; next += kRestrikeGap * static_cast<float>(random.uniform(0.5, 1.5))) latest = next;
  return std::exp((latest - age) / 0.07F);
}

}  // namespace

Stroke Strike::at(double time, float fade, float flicker) const {
  if (time < stroke) {
    // It darts ahead and then hangs, as a stepped leader does.
    const auto steps = static_cast<float>(kLeaderSteps * (time - start) / (stroke - start));
    const float reach = (std::floor(steps) + std::min(3 * (steps - std::floor(steps)), 1.0F)) / kLeaderSteps;
    return {.reach = std::min(reach, 0.999F), .trunk = 0.4F, .branches = 0.55F};
  }
  const auto age = static_cast<float>(time - stroke);
  const auto spent = static_cast<float>((time - stroke) / (end - stroke));
  const float pulse = 1 - kRestrikeDepth * flicker * (1 - restrike(seed, age));
  const float left = 1 - fade * spent * spent * spent;
  // Only the first stroke fills the branches, so they die before the trunk.
  return {.trunk = pulse * left * (1 + 0.35F * fade * std::exp(-age / 0.2F)),
          .branches = left * left * (1 - 0.45F * std::max(fade, flicker) * (1 - std::exp(-age / 0.15F)))};
}

Beats::Beats(double after, double until, double rate, double lead)
    : first{static_cast<std::int64_t>(std::floor((after + lead) * rate)) + 1},
      last{static_cast<std::int64_t>(std::floor((until + lead) * rate))} {}

}  // namespace squall::sim
