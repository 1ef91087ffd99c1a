#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "sim/fft.hpp"

namespace squall::sim {

// Two numbers in [0, 1), from the shaders' "lib/hash.glsl".
[[nodiscard]] glm::vec2 hash2(glm::ivec2 cell);

// Gradient noise (Perlin, 2002), in about [-1, 1]. Like the two below, it repeats every `period` cells and takes places
// from -period up.
class Perlin {
 public:
  explicit Perlin(glm::ivec2 period);
  [[nodiscard]] float operator()(float x, float y) const;

 private:
  struct Gradients {
    Lanes x, y;  // At a cell's four corners.
  };

  glm::ivec2 period_;
  std::vector<Gradients> cells_;
};

// Octaves of it, each half as large and half as strong as the last.
class Fractal {
 public:
  Fractal(glm::ivec2 period, int octaves);
  [[nodiscard]] float operator()(float x, float y) const;

 private:
  std::vector<Perlin> octaves_;
};

// Distances to the nearest two of the points scattered one to a cell (Worley, 1996), among the nine cells around.
class Worley {
 public:
  explicit Worley(int period);
  [[nodiscard]] glm::vec2 operator()(float x, float y) const;

 private:
  int period_;
  std::vector<glm::vec2> points_;  // With a border of one cell.
};

}  // namespace squall::sim
