#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "sim/fft.hpp"
#include "sim/spectrum.hpp"

namespace squall::sim {

// The waves of one range of wavelengths, on a square patch that tiles (Tessendorf, 2001).
class WaveBand {
 public:
  struct Description {
    double size = 100;  // Metres.
    int cells = 128;
    // In waves to a patch. `last` stays under half the cells.
    double first = 0.5;
    double last = 31;
    int stream = 0;  // Tells the random numbers of bands apart.
  };

  // Root mean squares that the spectrum predicts.
  struct Spread {
    float height = 0;
    float slope = 0;  // Both axes together. It is also that of the squeeze.
    float breaking = 0;
  };

  explicit WaveBand(const Description& description);

  void setSeed(int seed);
  // A `loop` in seconds rounds each frequency so that the waves repeat after it.
  void setSea(const SeaState& sea, double loop = 0);

  // Fills rows along x. `re` is (shift along x, height, shift along z, breaking) and `im` is (slope along x, slope
  // along z, squeeze, 0). Shifts are for a chop of one, and squeeze is minus their divergence. Breaking is high where a
  // crest is both tall and steep.
  void evaluate(double time, std::span<ComplexLanes> grid);

  // That many sinusoids with about the band's heights and slopes, the longest first. Each is its waves to a patch along
  // x and z, its amplitude in metres and its turns a second.
  [[nodiscard]] std::vector<glm::vec4> sinusoids(int count) const;

  [[nodiscard]] Spread spread() const { return spread_; }

 private:
  // A wave vector and its opposite.
  struct Mode {
    glm::ivec2 index;
    float length;                // In waves to a patch.
    float gain;                  // From the root of a variance to an amplitude.
    glm::vec2 noise, backNoise;  // Unit normals.
    float height = 0, backHeight = 0;
    double turns = 0;  // Per second.
  };

  Description description_;
  int reach_;  // The largest index.
  Fft fft_;
  std::vector<Mode> modes_;
  std::vector<ComplexLanes> spectrum_;  // A line along z for each index along x that is in use.
  std::vector<ComplexLanes> halfway_;
  Spread spread_;
  SeaState sea_{.depth = 0};
  double loop_ = 0;
};

}  // namespace squall::sim
