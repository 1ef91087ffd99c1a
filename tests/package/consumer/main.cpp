// Floats a point on the sea for ten minutes, and prints the wave height that it felt beside the spectrum's.
#include <cmath>
#include <cstdio>

#include "sim/waves.hpp"

int main() {
  using squall::sim::Waves;
  const squall::sim::SeaState sea{.wind = 10, .fetch = 100e3};
  Waves waves;
  waves.set({.sea = sea});

  constexpr int kSamples = 300;
  double squares = 0;
  for (int i = 0; i < kSamples; ++i) {
    waves.restart(1, 2.0 * i);  // Seed and time: the sea can be read at any moment.
    const glm::vec3 point = waves.shiftAt({0, 0});
    squares += point.y * point.y;
  }
  std::printf("felt %.2f m, theory %.2f m\n", 4 * std::sqrt(squares / kSamples),
              squall::sim::Spectrum{sea}.significantHeight());
}
