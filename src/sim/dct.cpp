// Makhoul's reordering (1980) makes a cosine transform of one FFT of the same length. It is linear over the complex
// numbers, so the real and imaginary parts of four lanes carry eight columns at once.
#include "sim/dct.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace squall::sim {
namespace {

void storeTransposed(Lanes a, Lanes b, Lanes c, Lanes d, Lanes* output, size_t stride) {
  const Lanes ab01 = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  const Lanes ab23 = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const Lanes cd01 = __builtin_shufflevector(c, d, 0, 4, 1, 5);
  const Lanes cd23 = __builtin_shufflevector(c, d, 2, 6, 3, 7);
  output[0] = __builtin_shufflevector(ab01, cd01, 0, 1, 4, 5);
  output[stride] = __builtin_shufflevector(ab01, cd01, 2, 3, 6, 7);
  output[2 * stride] = __builtin_shufflevector(ab23, cd23, 0, 1, 4, 5);
  output[3 * stride] = __builtin_shufflevector(ab23, cd23, 2, 3, 6, 7);
}

// Writes four consecutive entries of eight columns into eight rows.
void store(const ComplexLanes& a, const ComplexLanes& b, const ComplexLanes& c, const ComplexLanes& d, Lanes* output,
           size_t stride) {
  storeTransposed(a.re, b.re, c.re, d.re, output, stride);
  storeTransposed(a.im, b.im, c.im, d.im, output + 4 * stride, stride);
}

}  // namespace

Dct2d::Axis::Axis(int length)
    : size{length}, forward{length, Direction::Forward}, inverse{length, Direction::Inverse}, twiddles(length) {
  for (int k = 0; k < size; ++k) {
    const double angle = std::numbers::pi * k / (2 * size);
    twiddles[k] = {std::cos(angle) / 2, std::sin(angle) / 2};
  }
}

Dct2d::Dct2d(glm::ivec2 size)
    : x_{size.x},
      y_{size.y},
      transposed_(size.x * size.y / 4),
      line_(std::max(size.x, size.y)),
      transformed_(line_.size()) {}

void Dct2d::toValues(std::span<const Lanes> modes, std::span<Lanes> values) {
  synthesise(y_, modes, transposed_);
  synthesise(x_, transposed_, values);
}

void Dct2d::toModes(std::span<const Lanes> values, std::span<Lanes> modes) {
  analyse(y_, values, transposed_);
  analyse(x_, transposed_, modes);
}

void Dct2d::synthesise(const Axis& axis, std::span<const Lanes> input, std::span<Lanes> output) {
  const size_t size = axis.size;
  const size_t stride = input.size() / size;
  ComplexLanes* line = line_.data();
  const ComplexLanes* done = transformed_.data();
  for (size_t strip = 0; strip < stride; strip += 2) {
    line[0] = {input[strip], input[strip + 1]};
    for (size_t k = 1; k <= size / 2; ++k) {
      const Lanes* low = &input[k * stride + strip];
      const Lanes* high = &input[(size - k) * stride + strip];
      const glm::vec2 w = axis.twiddles[k];
      const ComplexLanes even{w.x * low[0] + w.y * high[0], w.x * low[1] + w.y * high[1]};
      const ComplexLanes odd{w.y * low[0] - w.x * high[0], w.y * low[1] - w.x * high[1]};
      line[k] = {even.re - odd.im, even.im + odd.re};
      line[size - k] = {even.re + odd.im, even.im - odd.re};
    }
    axis.inverse(line, 1, transformed_.data());
    for (size_t n = 0; n < size / 2; n += 2) {
      store(done[n], done[size - 1 - n], done[n + 1], done[size - 2 - n], &output[strip * size + n / 2], size / 4);
    }
  }
}

void Dct2d::analyse(const Axis& axis, std::span<const Lanes> input, std::span<Lanes> output) {
  const size_t size = axis.size;
  const size_t stride = input.size() / size;
  const float scale = 2.0F / static_cast<float>(size);
  ComplexLanes* line = line_.data();
  const ComplexLanes* done = transformed_.data();
  for (size_t strip = 0; strip < stride; strip += 2) {
    for (size_t n = 0; n < size / 2; ++n) {
      const Lanes* even = &input[2 * n * stride + strip];
      line[n] = {even[0], even[1]};
      line[size - 1 - n] = {even[stride], even[stride + 1]};
    }
    axis.forward(line, 1, transformed_.data());
    line[0] = {done[0].re * (scale / 2), done[0].im * (scale / 2)};
    for (size_t k = 1; k <= size / 2; ++k) {
      const glm::vec2 w = axis.twiddles[k] * scale;
      const ComplexLanes sum{done[k].re + done[size - k].re, done[k].im + done[size - k].im};
      const ComplexLanes turned{done[k].im - done[size - k].im, done[size - k].re - done[k].re};
      line[k] = {w.x * sum.re + w.y * turned.re, w.x * sum.im + w.y * turned.im};
      line[size - k] = {w.y * sum.re - w.x * turned.re, w.y * sum.im - w.x * turned.im};
    }
    for (size_t k = 0; k < size; k += 4) {
      store(line[k], line[k + 1], line[k + 2], line[k + 3], &output[strip * size + k / 4], size / 4);
    }
  }
}

}  // namespace squall::sim
