#include "sim/whitecaps.hpp"

#include <algorithm>
#include <cmath>

namespace squall::sim {
namespace {

constexpr double kMostCover = 0.24;  // Monahan's law would pass 100% in a hurricane.
constexpr float kOnset = 2.5F;       // Foam for each standard deviation above the threshold.
constexpr double kFloor = 0.12;      // The decay is exponential towards minus this.

}  // namespace

Whitecaps::Whitecaps(double cover, double life, double step, float breaking)
    : gain_{breaking > 1e-4F ? kOnset / breaking : 0} {
  // A Gaussian field crosses a level u at a rate in proportion to exp(-u² / 2) (Rice, 1944), and each crossing leaves
  // foam for a time in proportion to its life. The two constants are fitted to the simulation.
  const double rate = std::clamp(cover, 1e-12, kMostCover) / (0.06 + 0.042 * life);
  const double level = rate < 0.6 ? std::sqrt(-2 * std::log(rate)) : std::max(2 - 1.65 * rate, -0.3);
  threshold_ = static_cast<float>(kOnset * level);
  keep_ = static_cast<float>(std::pow(kFloor / (1 + kFloor), step / life));
  loss_ = static_cast<float>(kFloor) * (1 - keep_);
}

void Whitecaps::age(std::span<const ComplexLanes> before, std::span<ComplexLanes> after) const {
  for (size_t i = 0; i < after.size(); ++i) {
    const float fresh = std::min(after[i].re[3] * gain_ - threshold_, 1.0F);
    after[i].im[3] = std::max(std::max(fresh, 0.0F), before[i].im[3] * keep_ - loss_);
  }
}

}  // namespace squall::sim
