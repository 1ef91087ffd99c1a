#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

namespace squall::sim {

inline constexpr float kSeaDensity = 1025;  // kg/m³.

// An upright column of a body. In a body's frame x is to starboard, y up and -z ahead.
struct Probe {
  glm::vec3 centre;
  float height;
  float width;
  float volume;
};

class WaterLevel {
 public:
  virtual ~WaterLevel() = default;
  [[nodiscard]] virtual float levelAt(glm::dvec2 place) const = 0;
  [[nodiscard]] virtual float bedAt(glm::dvec2 place) const = 0;
};

// Heave, pitch and roll of a body whose place and heading are given.
struct Floater {
  struct Build {
    std::span<const Probe> probes;
    float density = 500;  // kg/m³, over the probes' whole volume.
    float damping = 1;    // Times a rate that settles the body in a few swings.
    float balance = 0;    // Height of the centre of mass in the body's frame.
  };

  void step(const Build& build, const WaterLevel& water, glm::dvec2 place, double bearing, float seconds);
  // From the body's frame to the world's, `ahead` seconds after the last step.
  [[nodiscard]] glm::mat3 axes(double bearing, float ahead = 0) const;

  glm::vec3 pose{0};  // Height of the frame's origin; pitch, bow up; roll, starboard up. Metres and radians.
  glm::vec3 rate{0};
  float level = 0;  // The mean of the water's at the probes.
};

}  // namespace squall::sim
