#include "sim/height_field.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <glm/common.hpp>

namespace squall::sim {
namespace {

using Words = std::uint32_t __attribute__((vector_size(16)));

std::array<double, 4> catmullRom(double t) {
  return {t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * (t * (4 - 3 * t) + 1) / 2, t * t * (t - 1) / 2};
}

Lanes load(const float* unaligned) {
  Lanes lanes;
  std::memcpy(&lanes, unaligned, sizeof lanes);
  return lanes;
}

// Adding 2^23 leaves the rounded value in the lowest byte, and zeros in the next two.
Words toByte(Lanes value) { return std::bit_cast<Words>(value + (0x1p23F + 128)); }

Lanes larger(Lanes a, Lanes b) { return a < b ? b : a; }
Lanes limited(Lanes value, Lanes limit) { return larger(limit < value ? limit : value, -limit); }

Lanes squareRoot(Lanes value) {
#if __has_builtin(__builtin_elementwise_sqrt)
  return __builtin_elementwise_sqrt(value);
#else
  return Lanes{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
#endif
}

}  // namespace

double HeightField::heightAt(glm::dvec2 place) const {
  const glm::dvec2 offset = (place - centre) / cell;
  if (!(std::abs(offset.x) <= size.x / 2.0 + 1e-6 && std::abs(offset.y) <= size.y / 2.0 + 1e-6)) return 0;
  const glm::dvec2 at = offset + glm::dvec2{size - 1} / 2.0;
  const glm::ivec2 corner{glm::floor(at)};
  const auto across = catmullRom(at.x - corner.x);
  const auto down = catmullRom(at.y - corner.y);
  double sum = 0;
  for (int j = 0; j < 4; ++j) {
    const float* line = row(std::clamp(corner.y + j - 1, 0, size.y - 1));
    for (int i = 0; i < 4; ++i) sum += down[j] * across[i] * line[std::clamp(corner.x + i - 1, 0, size.x - 1)];
  }
  return sum;
}

glm::dvec2 HeightField::slopeAt(glm::dvec2 place) const {
  const auto along = [&](glm::dvec2 step) { return (heightAt(place + step) - heightAt(place - step)) / cell; };
  return {along({cell / 2, 0}), along({0, cell / 2})};
}

void HeightField::pack(const Ranges& ranges, std::span<std::uint32_t> texels) const {
  const Lanes steepest = Lanes{} + static_cast<float>(12 * cell * ranges.slope);
  const Lanes limit = Lanes{} + 127;
  const float heightScale = 127 / ranges.height;
  const auto curvatureScale = static_cast<float>(127 / (12 * cell * cell * ranges.curvature));
  for (int j = 0; j < size.y; ++j) {
    const auto line = [&](int offset) { return row(std::clamp(j + offset, 0, size.y - 1)); };
    const std::array lines{line(-2), line(-1), line(0), line(1), line(2)};
    Lanes middle = load(lines[2]);
    Lanes before = __builtin_shufflevector(middle, middle, 3, 2, 1, 0);
    for (int i = 0; i < size.x; i += 4) {
      const Lanes after = i + 4 < size.x ? load(lines[2] + i + 4) : __builtin_shufflevector(middle, middle, 3, 2, 1, 0);
      const std::array x{
          __builtin_shufflevector(before, middle, 2, 3, 4, 5), __builtin_shufflevector(before, middle, 3, 4, 5, 6),
          __builtin_shufflevector(middle, after, 1, 2, 3, 4), __builtin_shufflevector(middle, after, 2, 3, 4, 5)};
      const std::array y{load(lines[0] + i), load(lines[1] + i), load(lines[3] + i), load(lines[4] + i)};
      // Fourth-order differences: second-order ones make short rings visibly square.
      const Lanes slopeX = 8 * (x[2] - x[1]) + (x[0] - x[3]);
      const Lanes slopeY = 8 * (y[2] - y[1]) + (y[0] - y[3]);
      const Lanes curvature = 16 * (x[1] + x[2] + y[1] + y[2]) - (x[0] + x[3] + y[0] + y[3]) - 60 * middle;
      // A slope past the range keeps its direction, or the middle of a splash would look square.
      const Lanes scale = limit / larger(squareRoot(slopeX * slopeX + slopeY * slopeY), steepest);
      const Words packed = (toByte(slopeX * scale) & 0xffU) | toByte(slopeY * scale) << 8U |
                           toByte(limited(middle * heightScale, limit)) << 16U |
                           toByte(limited(curvature * curvatureScale, limit)) << 24U;
      std::memcpy(&texels[j * size.x + i], &packed, sizeof packed);
      before = middle;
      middle = after;
    }
  }
}

}  // namespace squall::sim
