#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace squall::effects::ocean {

// Where the boat is on the chart. Times are the sea's own seconds.
struct Fix {
  double time = 0;
  glm::dvec2 place{0};  // From the viewer's `x` and `z`.
  double bearing = 0;   // Degrees, not wrapped.
  double speed = 0;     // m/s.

  [[nodiscard]] Fix coasted(double until) const;
};

// The boat's course. It cruises on a circle, as a function of time, until someone steers. From then on it is
// integrated, and a log of recent fixes lets a link or a replay retrace it.
class Helm {
 public:
  static constexpr int kLogLength = 16;  // A fix a second.
  static constexpr int kNumbers = 5;     // In each fix of a link.
  static constexpr double kTopSpeed = 7;

  struct Orders {
    double rudder = 0;    // -1 to 1, to starboard.
    double throttle = 0;  // -1 to 1. At zero the boat holds its speed.
  };

  Helm() { log_.reserve(kLogLength + 1); }

  // At time t the boat has cruised `speed * t + lead` metres.
  void setCruise(double speed, double lead);
  void restart(double time);
  void step(double time, Orders orders);
  // Backs the boat out of shallow water, along a unit vector.
  void fendOff(glm::dvec2 seaward, double seconds);

  [[nodiscard]] const Fix& fix() const { return fix_; }
  [[nodiscard]] std::vector<double> save() const;
  void load(std::span<const double> numbers);

 private:
  [[nodiscard]] Fix cruise(double time) const;
  [[nodiscard]] Fix retrace(double time) const;

  std::vector<Fix> log_;
  Fix fix_;
  double turning_ = 0;  // Degrees a second.
  double cruiseSpeed_ = 0;
  double lead_ = 0;
  bool live_ = false;  // Past the log's end.
};

}  // namespace squall::effects::ocean
