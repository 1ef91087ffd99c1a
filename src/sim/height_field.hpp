#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "sim/fft.hpp"

namespace squall::sim {

// Heights in metres at the centres of square cells, in rows along x. The width is a multiple of 4.
// As a texture it has uv = 0.5 + (place - centre) / extent().
struct HeightField {
  HeightField(glm::ivec2 cells, double cellSize) : size{cells}, cell{cellSize}, lanes(cells.x * cells.y / 4) {}

  // What each channel of pack() reads at its limits.
  struct Ranges {
    float slope = 1;
    float height = 1;     // Metres.
    float curvature = 1;  // The Laplacian, per metre.
  };

  [[nodiscard]] glm::dvec2 extent() const { return glm::dvec2{size} * cell; }
  [[nodiscard]] float* row(int j) { return reinterpret_cast<float*>(lanes.data()) + j * size.x; }
  [[nodiscard]] const float* row(int j) const { return reinterpret_cast<const float*>(lanes.data()) + j * size.x; }

  // Bicubic, and zero outside the field.
  [[nodiscard]] double heightAt(glm::dvec2 place) const;
  [[nodiscard]] glm::dvec2 slopeAt(glm::dvec2 place) const;

  // One RGBA8 texel for each cell: slope along x, slope along rows, height and curvature. Each is clamped to its range,
  // and reads back as (byte - 128) / 127 * range, so level water is exact.
  void pack(const Ranges& ranges, std::span<std::uint32_t> texels) const;

  glm::ivec2 size;
  double cell;  // Metres.
  glm::dvec2 centre{0};
  std::vector<Lanes> lanes;
};

}  // namespace squall::sim
