#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/wave_band.hpp"

namespace squall::sim {

// One patch of sea as frames that loop in time and tile in space, for use in other engines.
class Flipbook {
 public:
  struct Description {
    SeaState sea;
    int seed = 1;
    double chop = 1;
    double size = 64;   // Metres. Longer waves are left out.
    int cells = 128;    // Even, with no prime factor above 5.
    double period = 8;  // Seconds. Waves slower than this are sped up to fit.
    int frames = 64;
    int bits = 8;  // Or 16, which is stored with the low byte first.
  };

  // Each is RGBA, in rows along x, and opaque. With 16 bits, read 32768 for 128 and 32767 for 127.
  struct Frame {
    // x, height and z, each (byte - 128) / 127 * displacementScale() metres.
    std::vector<std::uint8_t> displacement;
    // Of the displaced surface, as x, z and up, each (byte - 128) / 127.
    std::vector<std::uint8_t> normal;
    // The share that is white, in all three colours.
    std::vector<std::uint8_t> foam;
  };

  explicit Flipbook(const Description& description);

  // Frame i is at time i * period / frames. Any i will do, but taking them in order is much the fastest.
  const Frame& frame(int index);
  // Does one frame's worth of the work that comes before frame(index). True when none is left.
  bool approach(int index);
  // Metres: the shortest and the longest waves that it holds.
  [[nodiscard]] glm::dvec2 wavelengths() const;
  // The same for every frame.
  [[nodiscard]] float displacementScale() const { return scale_; }

 private:
  void step(int index);
  void pack();

  Description description_;
  WaveBand band_;
  std::vector<ComplexLanes> before_;
  std::vector<ComplexLanes> grid_;
  Frame frame_;
  float scale_;
  std::optional<int> goal_;  // The frame that `grid_` is on its way to,
  int next_ = 0;             // and the one that follows what it holds.
};

}  // namespace squall::sim
