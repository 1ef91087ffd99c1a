#pragma once

#include <span>
#include <vector>

#include "effects/ocean/helm.hpp"
#include "effects/ocean/hull.hpp"
#include "effects/ocean/sea.hpp"

namespace squall::effects::ocean {

struct Body {
  Shape shape = Shape::Boat;
  double birth = 0;      // Sea time.
  glm::dvec2 anchor{0};  // Where it was dropped.
  // The rest is simulated.
  bool present = false;
  Fix fix;  // In world metres. It is where the water under the body rests.
  glm::dvec2 place{0};
  glm::dvec2 velocity{0};
  sim::Floater floater;

  [[nodiscard]] glm::dvec3 position(double time) const;
  [[nodiscard]] glm::mat3 axes(double time) const;
};

// Everything that floats: the boat first, then what has been dropped.
class Fleet {
 public:
  static constexpr int kMostDropped = 100;
  static constexpr int kNumbers = 4;  // For each dropped body in a link.

  Fleet();

  void configure(const core::Values& values);
  void restart();
  // `boat` is in world metres, or null.
  void step(const Sea& sea, const Fix* boat, double time, double seconds);
  // Does nothing if that very drop is already known. Past the limit the oldest goes.
  void drop(Shape shape, double time, glm::dvec2 place);

  [[nodiscard]] std::span<const Body> bodies() const { return bodies_; }
  [[nodiscard]] const Body& boat() const { return bodies_.front(); }
  [[nodiscard]] std::vector<double> save() const;
  void load(std::span<const double> numbers);

 private:
  [[nodiscard]] sim::Floater::Build buildOf(Shape shape) const;
  void launch(Body& body, const Sea& sea, double time) const;

  std::vector<Body> bodies_;
  float boatDensity_ = 0;
  float barrelDensity_ = 0;
  float damping_ = 0;
  float balance_ = 0;
};

}  // namespace squall::effects::ocean
