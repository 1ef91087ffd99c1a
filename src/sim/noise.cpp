#include "sim/noise.hpp"

#include <algorithm>
#include <cmath>

#include "core/glsl.hpp"

namespace squall::glsl {
namespace {
#include "lib/hash.glsl"
}  // namespace
}  // namespace squall::glsl

namespace squall::sim {
namespace {

struct Place {
  int cell;
  float within;
};

Place locate(float place, int period) {
  const float whole = std::floor(place);
  return {static_cast<int>(static_cast<unsigned>(static_cast<int>(whole) + period) % period), place - whole};
}

float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

}  // namespace

[[gnu::noinline]] glm::vec2 hash2(glm::ivec2 cell) { return glsl::hash2(cell); }

Perlin::Perlin(glm::ivec2 period) : period_{period}, cells_(static_cast<size_t>(period.x) * period.y) {
  for (int i = 0; i < 4 * period.x * period.y; ++i) {
    const int cell = i / 4;
    const glm::ivec2 corner{cell % period.x + i % 2, cell / period.x + i / 2 % 2};
    const glm::vec2 gradient = 2.0F * hash2(corner % period) - 1.0F;
    cells_[cell].x[i % 4] = gradient.x;
    cells_[cell].y[i % 4] = gradient.y;
  }
}

[[gnu::noinline]] float Perlin::operator()(float x, float y) const {
  const auto [column, u] = locate(x, period_.x);
  const auto [row, v] = locate(y, period_.y);
  const Gradients& cell = cells_[row * period_.x + column];
  const Lanes rises = cell.x * (u - Lanes{0, 1, 0, 1}) + cell.y * (v - Lanes{0, 0, 1, 1});
  const float near = rises[0] + (rises[1] - rises[0]) * fade(u);
  const float far = rises[2] + (rises[3] - rises[2]) * fade(u);
  return 1.6F * (near + (far - near) * fade(v));
}

Fractal::Fractal(glm::ivec2 period, int octaves) {
  for (int i = 0; i < octaves; ++i) octaves_.emplace_back(period << i);
}

[[gnu::noinline]] float Fractal::operator()(float x, float y) const {
  float sum = 0;
  float scale = 1;
  float shift = 0;  // Keeps the octaves' lattices apart.
  for (const Perlin& octave : octaves_) {
    sum += octave(x * scale + shift, y * scale + shift) / scale;
    scale *= 2;
    shift += 17;
  }
  return 0.6F * sum;
}

Worley::Worley(int period) : period_{period}, points_(static_cast<size_t>(period + 2) * (period + 2)) {
  for (int i = 0; i < std::ssize(points_); ++i) {
    points_[i] = hash2((glm::ivec2{i % (period + 2), i / (period + 2)} + (period - 1)) % period);
  }
}

[[gnu::noinline]] glm::vec2 Worley::operator()(float x, float y) const {
  const auto [column, u] = locate(x, period_);
  const auto [row, v] = locate(y, period_);
  float nearest = 16;
  float next = 16;
  for (int j = 0; j < 3; ++j) {
    for (int i = 0; i < 3; ++i) {
      const glm::vec2 away = points_[(row + j) * (period_ + 2) + column + i] + glm::vec2{i - 1 - u, j - 1 - v};
      const float square = away.x * away.x + away.y * away.y;
      next = std::min(next, std::max(nearest, square));
      nearest = std::min(nearest, square);
    }
  }
  return {std::sqrt(nearest), std::sqrt(next)};
}

}  // namespace squall::sim
