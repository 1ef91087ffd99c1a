#pragma once

#include <glm/vec4.hpp>
#include <optional>

#include "core/values.hpp"
#include "effects/ocean/island.hpp"
#include "sim/buoyancy.hpp"
#include "sim/waves.hpp"

namespace squall::effects::ocean {

// The sea state that a set of values asks for.
[[nodiscard]] sim::SeaState seaStateOf(const core::Values& values);

// The waves, the weather that raises them and the ground under them.
class Sea final : public sim::WaterLevel {
 public:
  // Takes in changed values. They blend in over the following steps, or apply at once at a restart.
  void configure(const core::Values& values);
  void restart(double time);
  // Moves the weather on by a fixed tick that ends at `time`.
  void step(double time, double seconds);
  void advance(double time) { waves_.advance(time_ = time); }

  // Waves' shift, with the island's shelter and its surf.
  [[nodiscard]] glm::vec3 shiftAt(glm::dvec2 rest, int cascades = sim::Waves::kShaping, float ahead = 0) const;
  // Where the water that is now above `place` rests: the inverse of the chop.
  [[nodiscard]] glm::dvec2 restOf(glm::dvec2 place, int cascades, int steps) const;
  // The two longest cascades only: shorter waves cancel along a hull.
  [[nodiscard]] float levelAt(glm::dvec2 place) const override;
  [[nodiscard]] float bedAt(glm::dvec2 place) const override;
  // The same place, or if a boat would be aground there, the nearest water straight out from the island.
  [[nodiscard]] glm::dvec2 afloat(glm::dvec2 place) const;
  // The island's height, or Island::kFloor.
  [[nodiscard]] float groundAt(glm::dvec2 place) const;

  [[nodiscard]] const sim::Waves& waves() const { return waves_; }
  [[nodiscard]] const sim::Waves::Settings& settings() const { return now_; }
  [[nodiscard]] const Island* island() const { return hasIsland_ ? &*island_ : nullptr; }
  [[nodiscard]] float waveHeight() const { return waveHeight_; }
  // For surfAt() in "lib/shore.glsl".
  [[nodiscard]] glm::vec4 surf() const;
  // How far the weather has drifted towards foul, from minus to plus the value of `weather`.
  [[nodiscard]] float front(double time) const;

 private:
  void apply(double time);

  sim::Waves waves_;
  sim::Waves::Settings wanted_;
  sim::Waves::Settings eased_;
  sim::Waves::Settings now_{.sea = {.depth = 0}};
  std::optional<Island> island_;
  bool hasIsland_ = false;
  double time_ = 0;
  int seed_ = 0;
  float weather_ = 0;
  float waveHeight_ = 0;
};

}  // namespace squall::effects::ocean
