#include "effects/water/noise.hpp"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <random>

namespace squall::effects::water {
namespace {

constexpr int kSide = 96;
constexpr int kMostCells = 6;

struct Octave {
  int cells;
  double weight;
};
constexpr std::array kOctaves{Octave{3, 0.6}, Octave{kMostCells, 0.3}};

double fade(double t) { return t * t * t * (t * (t * 6 - 15) + 10); }

}  // namespace

sim::Pattern paintNoise() {
  std::minstd_rand random{20'011};  // NOLINT(bugprone-random-generator-seed): links rely on this very noise.
  std::vector<double> sums(static_cast<size_t>(kSide) * kSide, 0.5);
  for (const auto [cells, weight] : kOctaves) {
    std::array<glm::dvec2, static_cast<size_t>(kMostCells) * kMostCells> gradients{};
    for (int i = 0; i < cells * cells; ++i) {
      const double angle = 2 * std::numbers::pi * static_cast<double>(random()) / std::minstd_rand::modulus;
      gradients[i] = {std::cos(angle), std::sin(angle)};
    }
    for (int texel = 0; texel < kSide * kSide; ++texel) {
      const glm::dvec2 place = glm::dvec2{texel % kSide, texel / kSide} * (static_cast<double>(cells) / kSide);
      for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec2 node = glm::ivec2{place} + glm::ivec2{corner % 2, corner / 2};
        const glm::dvec2 away = place - glm::dvec2{node};
        sums[texel] += weight * fade(1 - std::abs(away.x)) * fade(1 - std::abs(away.y)) *
                       glm::dot(away, gradients[node.y % cells * cells + node.x % cells]);
      }
    }
  }
  sim::Pattern noise{glm::ivec2{kSide}, std::vector<std::uint32_t>(sums.size())};
  for (size_t i = 0; i < sums.size(); ++i) noise.texels[i] = 0x01010101U * std::lrint(255 * sums[i]);
  return noise;
}

}  // namespace squall::effects::water
