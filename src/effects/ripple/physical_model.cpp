#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/random.hpp"
#include "effects/ripple/model.hpp"
#include "sim/ripple_solver.hpp"

namespace squall::effects::ripple {
namespace {

using Gaussian = sim::RippleSolver::Gaussian;

constexpr double kTurn = 2 * std::numbers::pi;
constexpr int kSpongeTicks = 8;
constexpr int kMaxPatches = 8;          // For each finger's stroke in a tick.
constexpr double kFade = 4;             // `life` is the time to fall to exp(-4), by when spreading has done the rest.
constexpr double kHumpHeight = 0.045;   // Metres, about that of the jet that a real drop throws up.
constexpr double kHoldDelay = 0.4;      // Seconds before a finger held still starts to bob.
constexpr double kHoverStrength = 0.8;  // Of a drag's.
constexpr double kHoldRate = 3;         // Per second.

class PhysicalModel final : public Model {
 public:
  explicit PhysicalModel(const Grid& grid)
      : grid_{grid},
        // Coarser cells hold longer waves, which are faster.
        waveSpeed_{std::max(0.3, 5 * std::sqrt(grid.cell))} {
    pressures_.reserve(Fingers::kCapacity * kMaxPatches);
  }

  void configure(const core::Values& values) override {
    life_ = values.number("life");
    sigma_ = std::max(values.number("drop") / 1000, grid_.cell);
    strength_ = values.number("strength");
    breeze_ = values.number("breeze");
    seed_ = values.integer("seed");
    depth_ = values.number("depth");
    const sim::RippleSolver::Water water{depth_, 1e-6 * values.number("damping"), kFade / life_};
    if (!solver_)
      solver_.emplace(sim::RippleSolver::Description{grid_.cells, grid_.cell, grid_.sponge, waveSpeed_}, water);
    solver_->setWater(water);
  }

  void restart(double time) override {
    solver_->reset();
    pressures_.clear();
    time_ = solved_ = disturbed_ = time;
  }

  void advance(double time) override {
    time_ = time;
    if (time > disturbed_ + life_) solver_->reset();
  }

  void tick(std::int64_t index, const Fingers& fingers) override {
    if (fingers.any() || !pressures_.empty()) {
      solve();
      pressures_.clear();
      for (const Finger& finger : fingers.all()) press(finger);
    }
    if (index % kSpongeTicks != 0) return;
    constexpr double kSeconds = 1.0 * kSpongeTicks / kTicksPerSecond;
    // Random gusts add in quadrature. Damping balances them, and so do open edges, in about a second.
    if (breeze_ > 0)
      gust(0.12 * breeze_ * std::sqrt(2 * kSeconds * (kFade / life_ + (grid_.sponge > 0 ? 0.5 : 0))), index);
    if (grid_.sponge > 0) solve().absorb(kSeconds);
  }

  void drop(glm::dvec2 place, core::Force force) override {
    // The grid cannot hold a much narrower hump.
    const double sigma = std::max(sigma_ * force.size, 0.5 * grid_.cell);
    disturb().drop({place, sigma, kHumpHeight * strength_ * force.strength * force.size * std::cbrt(sigma / 0.005)});
  }

  void gust(double slope, std::int64_t name) override {
    constexpr int kWaves = 48;
    core::Random random{seed_, name, kWaves};
    for (int i = 0; i < kWaves; ++i) {
      const double k = kTurn / (grid_.cell * random.uniform(16, 36));
      const double angle = random.uniform(0, kTurn);
      const glm::vec2 amplitude{random.normals() * (2 * slope / (k * std::sqrt(kWaves)))};
      disturb().addWave(k * glm::dvec2{std::cos(angle), std::sin(angle)}, amplitude);
    }
  }

  const sim::HeightField& surface() override { return solve().surface(); }
  double heightAt(glm::dvec2 place) override { return surface().heightAt(place); }
  [[nodiscard]] bool moving() const override { return !solver_->level() || !pressures_.empty(); }

  void report(core::Readout& readout) override {
    const double k = 1 / sigma_;
    readout.figure("Cell", grid_.cell * 1000, 1, "mm");
    readout.figure("Main wavelength", kTurn / k * 100, 1, "cm");
    readout.figure("Its crests move", sim::RippleSolver::frequency(k, depth_) / k, 2, "m/s");
    readout.figure("Energy", 1000 * 9.81 / 2 * solver_->energy() * 1000, 3, "mJ");
  }

 private:
  // The solver is brought up to date only when something needs it, which keeps a replay to few steps.
  sim::RippleSolver& solve() {
    solver_->advance(time_ - solved_, pressures_);
    solved_ = time_;
    return *solver_;
  }

  sim::RippleSolver& disturb() {
    disturbed_ = time_;
    return solve();
  }

  // Spreads the finger's pressure along the path that it took in the last tick.
  void press(const Finger& finger) {
    const double held = time_ - finger.entered - kHoldDelay;
    if (!finger.wet || (!finger.dragged && (held < 0 || finger.hovering()))) return;
    const double sigma = 1.6 * sigma_;
    const double stroke = glm::distance(finger.previous, finger.place);
    // Water piles up harder against a faster finger.
    const double push =
        finger.dragged ? 0.5 + 1.3 * std::min(stroke * kTicksPerSecond, 1.5) : 1.2 * std::sin(kTurn * kHoldRate * held);
    const double strength = strength_ * (finger.hovering() ? kHoverStrength : 1);
    const int count = std::clamp(static_cast<int>(stroke / sigma) + 1, 1, kMaxPatches);
    for (int i = 0; i < count; ++i) {
      pressures_.push_back(
          {glm::mix(finger.previous, finger.place, (i + 0.5) / count), sigma, -push * strength * sigma / count});
    }
    disturbed_ = time_;
  }

  Grid grid_;
  double waveSpeed_;
  std::optional<sim::RippleSolver> solver_;
  std::vector<Gaussian> pressures_;
  double life_ = 1;
  double sigma_ = 0;
  double strength_ = 0;
  double breeze_ = 0;
  double depth_ = 0;
  int seed_ = 0;
  double time_ = 0;
  double solved_ = 0;
  double disturbed_ = 0;
};

}  // namespace

std::unique_ptr<Model> createPhysicalModel(const Grid& grid) { return std::make_unique<PhysicalModel>(grid); }

}  // namespace squall::effects::ripple
