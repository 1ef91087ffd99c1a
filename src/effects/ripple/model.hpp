#pragma once

#include <cstdint>
#include <memory>

#include "core/effect.hpp"
#include "effects/ripple/fingers.hpp"
#include "effects/ripple/layout.hpp"
#include "sim/height_field.hpp"

namespace squall::effects::ripple {

inline constexpr int kTicksPerSecond = 60;

// One way to move the water. Times are the model's own, which `speed` scales.
class Model {
 public:
  virtual ~Model() = default;

  virtual void configure(const core::Values& values) = 0;
  virtual void restart(double time) = 0;
  // Never passes a tick that tick() has not been told of.
  virtual void advance(double time) = 0;
  virtual void tick(std::int64_t index, const Fingers& fingers) = 0;
  virtual void drop(glm::dvec2 place, core::Force force) = 0;
  // Ruffles the whole surface with about that much slope.
  virtual void gust(double /*slope*/, std::int64_t /*name*/) {}

  [[nodiscard]] virtual const sim::HeightField& surface() = 0;
  [[nodiscard]] virtual double heightAt(glm::dvec2 place) = 0;
  [[nodiscard]] virtual bool moving() const = 0;
  virtual void report(core::Readout& readout) = 0;
};

[[nodiscard]] std::unique_ptr<Model> createPhysicalModel(const Grid& grid);
[[nodiscard]] std::unique_ptr<Model> createHistoryModel(const Grid& grid);

}  // namespace squall::effects::ripple
