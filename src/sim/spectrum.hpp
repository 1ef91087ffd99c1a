#pragma once

#include <glm/vec2.hpp>

namespace squall::sim {

inline constexpr double kSeaGravity = 9.81;  // m/s².

// Bearings are degrees that something travels towards: 0 is -z and 90 is +x, as for the camera's yaw.
[[nodiscard]] glm::dvec2 bearingVector(double degrees);

struct SeaState {
  double wind = 10;      // m/s at a height of 10 m.
  double bearing = 0;    // Of the wind.
  double fetch = 100e3;  // Metres.
  double depth = 1000;   // Metres.
  double swell = 0;      // Its own significant height, in metres.
  double swellPeriod = 11;
  double swellBearing = 0;

  bool operator==(const SeaState&) const = default;
};

// `sea` with the wind, fetch and swell that give a Beaufort force, 1 to 12, its probable wave height in deep water.
[[nodiscard]] SeaState atBeaufort(int force, SeaState sea);

// Mean square slope (Cox and Munk, 1954).
[[nodiscard]] inline double slopeVariance(double wind) { return 0.003 + 0.00512 * wind; }
// The share of the sea under whitecaps (Monahan and O'Muircheartaigh, 1980).
[[nodiscard]] double whitecapCover(double wind);

// A JONSWAP wind sea with the TMA depth factor, plus a narrow swell. Densities are m² for each rad/s.
class Spectrum {
 public:
  explicit Spectrum(const SeaState& sea);

  [[nodiscard]] double windSea(double frequency) const;
  [[nodiscard]] double swell(double frequency) const;
  [[nodiscard]] double density(double frequency) const { return windSea(frequency) + swell(frequency); }
  // The s of the wind sea's cos^2s(angle / 2) spreading (Hasselmann, Dunckel and Ewing, 1980).
  [[nodiscard]] double focus(double frequency) const;

  [[nodiscard]] double significantHeight() const;
  // Of the wind sea or the swell, whichever has the higher peak.
  [[nodiscard]] double peakPeriod() const;

 private:
  SeaState sea_;
  double alpha_;
  double peak_;  // rad/s.
};

// cos^2s(angle / 2), scaled so that it integrates to one over all directions.
[[nodiscard]] float spreading(float cosine, float focus);

}  // namespace squall::sim
