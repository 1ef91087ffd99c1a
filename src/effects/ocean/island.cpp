#include "effects/ocean/island.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/random.hpp"

namespace squall::effects::ocean {
namespace {

float ease(float low, float high, float x) {
  const float t = std::clamp((x - low) / (high - low), 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

// Interpolates a square table whose side is a power of two, and which repeats.
template <class T>
T bilinear(const T* table, int side, float x, float y, bool smooth) {
  const int i = static_cast<int>(std::floor(x));
  const int j = static_cast<int>(std::floor(y));
  const float u = smooth ? ease(0, 1, x - i) : x - i;
  const float v = smooth ? ease(0, 1, y - j) : y - j;
  const T* near = table + (j & (side - 1)) * side;
  const T* far = table + ((j + 1) & (side - 1)) * side;
  const int left = i & (side - 1);
  const int right = (i + 1) & (side - 1);
  return (near[left] * (1 - u) + near[right] * u) * (1 - v) + (far[left] * (1 - u) + far[right] * u) * v;
}

glm::vec2 coastOf(float x, float z, const float* lattice) {
  const auto noise = [&](float metres) {
    return bilinear(lattice, 32, (0.8F * x + 0.6F * z) / metres + metres, (0.8F * z - 0.6F * x) / metres, true);
  };
  // Metres inland of a wandering oval coast.
  const float inland = 88 - std::sqrt(x * x * 0.5F + z * z) + 20 * noise(70) + 4 * noise(23);
  const float edge = ease(185, 250, std::sqrt(x * x + z * z));
  const float shelf = inland * 0.06F - 30 * ease(45, 125, -inland) + 0.9F * noise(13) * ease(8, 40, -inland);
  const float offshore = std::min(-inland + edge * edge * Island::kOpenSea.y, Island::kOpenSea.y);
  if (inland < 10) return {std::max(shelf + (Island::kFloor - shelf) * edge, Island::kFloor), offshore};

  const auto peak = [&](float east, float south, float radius) {
    return 1 / (1 + ((x - east) * (x - east) + (z - south) * (z - south)) / (radius * radius));
  };
  const float ridges = 1.25F - 0.4F * std::abs(noise(31)) - 0.16F * std::abs(noise(14)) + 0.04F * noise(6);
  const float hills =
      30 * peak(-26, -8, 24) + 24 * peak(-2, -12, 20) + 17 * peak(44, 4, 20) + 12 * peak(-70, 0, 18) - 6;
  return {shelf + std::max(hills, 0.0F) * ridges * ease(12, 52, inland), offshore};
}

}  // namespace

Island::Island() : coast_(kCells * kCells) {
  std::array<float, 32UL * 32> lattice{};
  core::Random random{7};
  for (float& value : lattice) value = static_cast<float>(random.uniform(-1, 1));
  const auto metres = [](int cell) { return ((cell + 0.5F) / kCells - 0.5F) * kSize; };
  for (int i = 0; i < kCells * kCells; ++i) coast_[i] = coastOf(metres(i % kCells), metres(i / kCells), lattice.data());
}

glm::vec2 Island::coastAt(glm::vec2 place) const {
  if (std::max(std::abs(place.x), std::abs(place.y)) > kSize / 2) return kOpenSea;
  const auto cell = [](float metres) { return (metres / kSize + 0.5F) * kCells - 0.5F; };
  return bilinear(coast_.data(), kCells, cell(place.x), cell(place.y), false);
}

}  // namespace squall::effects::ocean
