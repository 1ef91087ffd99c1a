#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "sim/fft.hpp"

namespace squall::sim {

// The cosine transform of a real, row-major grid, at half the cost of a complex FFT of the same size:
//   value[i, j] = sum of mode[m, n] cos(pi m (i + 1/2) / width) cos(pi n (j + 1/2) / height).
// Both sides must be multiples of 8 with no prime factor above 5. Input and output may be the same grid.
class Dct2d {
 public:
  explicit Dct2d(glm::ivec2 size);

  void toValues(std::span<const Lanes> modes, std::span<Lanes> values);
  void toModes(std::span<const Lanes> values, std::span<Lanes> modes);

 private:
  struct Axis {
    explicit Axis(int length);

    int size;
    Fft forward;
    Fft inverse;
    std::vector<glm::vec2> twiddles;  // exp(i pi k / (2 size)) / 2.
  };

  // Each transforms the columns of `input`, which lie along `axis`, and writes them as the rows of `output`.
  void synthesise(const Axis& axis, std::span<const Lanes> input, std::span<Lanes> output);
  void analyse(const Axis& axis, std::span<const Lanes> input, std::span<Lanes> output);

  Axis x_;
  Axis y_;
  std::vector<Lanes> transposed_;
  std::vector<ComplexLanes> line_;
  std::vector<ComplexLanes> transformed_;
};

}  // namespace squall::sim
