#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "effects/ocean/helm.hpp"
#include "sim/ripple_solver.hpp"

namespace squall::effects::ocean {

// What the boat and splashes leave on the water: two windows of the dispersive solver, and patches of foam.
// Places are where the water rests, so that all of it rides the waves.
class Wake {
 public:
  static constexpr int kWindows = 2;  // One follows the boat; the other lies around the latest splash.
  static constexpr int kCells = 128;
  static constexpr double kStep = 1.0 / 20;  // Seconds between calls of step().
  static constexpr sim::HeightField::Ranges kRanges{.slope = 0.6F, .height = 0.8F};

  struct Patch {
    double birth = -1e9;
    double life = 1;
    glm::dvec2 place{0};
    glm::vec2 drift{0};  // m/s at first.
    float radius = 1;
    float strength = 0;
  };

  Wake();

  void restart(double time);
  // `boat` is in world metres, or null. `count` numbers the steps.
  void step(std::int64_t count, const Fix* boat);
  // Carries the waves on to a time before the next step.
  void advance(double time);
  void splash(double time, glm::dvec2 place, float strength);

  // Null while the water there is level.
  [[nodiscard]] const sim::HeightField* window(int index) const;
  [[nodiscard]] double heightAt(glm::dvec2 place) const;
  [[nodiscard]] std::span<const Patch> patches() const { return patches_; }

 private:
  void leaveFoam(std::int64_t count, const Fix& boat);

  sim::RippleSolver hull_;
  sim::RippleSolver rings_;
  std::array<sim::RippleSolver::Gaussian, 2> pressures_;
  std::array<Patch, 384> patches_;
  size_t nextPatch_ = 0;
  glm::dvec2 hullCentre_{0};
  glm::dvec2 ringCentre_{0};
  double lastSplash_ = -1e9;
  double time_ = 0;
  bool pressing_ = false;
};

}  // namespace squall::effects::ocean
