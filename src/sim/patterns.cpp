#include "sim/patterns.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <numeric>

#include "core/random.hpp"
#include "sim/noise.hpp"

namespace squall::sim {
namespace {

[[gnu::noinline]] std::uint32_t quantise(float value, int highest = 255) {
  return static_cast<std::uint32_t>(std::clamp(static_cast<int>(std::lrint(value * highest)), 0, highest));
}

// `shade` takes a texel's centre, from 0 to 1.
template <class Shade>
Pattern paint(int side, const Shade& shade) {
  Pattern pattern{glm::ivec2{side}, std::vector<std::uint32_t>(static_cast<size_t>(side) * side)};
  for (int i = 0; i < side * side; ++i) {
    const glm::vec2 uv = (glm::vec2{i % side, i / side} + 0.5F) / static_cast<float>(side);
    pattern.texels[i] = shade(uv.x, uv.y);
  }
  return pattern;
}

// Replaces one byte of each texel with its rank among them all.
void equalise(Pattern& pattern, unsigned shift) {
  std::array<unsigned, 257> below{};
  for (const std::uint32_t texel : pattern.texels) ++below[(texel >> shift & 255U) + 1];
  std::partial_sum(below.begin(), below.end(), below.begin());
  for (std::uint32_t& texel : pattern.texels) {
    const unsigned value = texel >> shift & 255U;
    texel ^= (value ^ (below[value] + below[value + 1]) * 255 / (2 * below.back())) << shift;
  }
}

Pattern paintSea() {
  const Fractal softness{{6, 6}, 5};
  const Perlin warp{{20, 20}};
  const Worley holes{11};
  const Worley pores{29};
  const Worley heads{16};
  const Worley knobs{40};
  Pattern pattern = paint(256, [&](float u, float v) {
    const float soft = softness(6 * u, 6 * v);
    const float x = u + 0.014F * warp(20 * u, 20 * v) + 0.05F * soft;
    const float y = v + 0.014F * warp(20 * u + 7, 20 * v + 7) + 0.05F * soft;
    const glm::vec2 large = holes(11 * x, 11 * y);
    const glm::vec2 small = pores(29 * x, 29 * y);
    const float lace = 0.6F + 0.55F * large.y - 0.95F * large.x + 0.32F * small.y - 0.7F * small.x + 0.2F * soft;
    const float lumps = 1.05F - 0.75F * heads(16 * u, 16 * v).x - 0.4F * knobs(40 * u, 40 * v).x;
    return quantise(0.8F * lace) | quantise(0.5F + 0.75F * soft) << 8U | quantise(lumps) << 16U |
           quantise(1 - small.x) << 24U;
  });
  equalise(pattern, 0);
  equalise(pattern, 24);
  return pattern;
}

// Three sizes of ball, heaped at random. Each raises the voxels within it, which is far quicker than searching from
// them.
Pattern paintBillows() {
  constexpr int kSide = 64;
  constexpr int kVoxels = kSide * kSide * kSide;
  std::vector<float> sum(kVoxels, 1.12F);
  std::vector<std::uint16_t> nearest(kVoxels);  // Squares of distances, in sixteenths.
  core::Random random;
  for (const auto& [cell, weight] : {std::pair{16, 0.6F}, {8, 0.33F}, {4, 0.17F}}) {
    const int across = kSide / cell;
    const int reach = cell * 7 / 8 + 1;
    std::ranges::fill(nearest, 16 * (reach - 1) * (reach - 1));
    for (int i = 0; i < across * across * across; ++i) {
      const glm::ivec3 corner = glm::ivec3{i % across, i / across % across, i / (across * across)} * (4 * cell);
      const glm::ivec3 centre =
          corner + glm::ivec3{random.below(4 * cell), random.below(4 * cell), random.below(4 * cell)};
      const glm::ivec3 low = centre / 4 - reach + 1;
      for (int z = low.z; z < low.z + 2 * reach; ++z) {
        for (int y = low.y; y < low.y + 2 * reach; ++y) {
          const int square = (4 * z - centre.z) * (4 * z - centre.z) + (4 * y - centre.y) * (4 * y - centre.y);
          if (square >= 16 * reach * reach) continue;
          std::uint16_t* row = &nearest[((z & (kSide - 1)) * kSide + (y & (kSide - 1))) * kSide];
          for (int x = low.x; x < low.x + 2 * reach; ++x) {
            std::uint16_t& voxel = row[x & (kSide - 1)];
            voxel = std::min<int>(voxel, square + (4 * x - centre.x) * (4 * x - centre.x));
          }
        }
      }
    }
    for (int i = 0; i < kVoxels; ++i)
      sum[i] -= weight / static_cast<float>(4 * cell) * std::sqrt(static_cast<float>(nearest[i]));
  }
  Pattern pattern{glm::ivec2{kSide}, std::vector<std::uint32_t>(kVoxels / 4), Pattern::Layout::R8, kSide};
  for (int i = 0; i < kVoxels; ++i) pattern.texels[i / 4] |= quantise(sum[i]) << (8U * (i % 4));
  return pattern;
}

Pattern paintLattice() {
  core::Random random;
  return paint(128, [&](float /*u*/, float /*v*/) { return static_cast<std::uint32_t>(random.bits()); });
}

Pattern paintStone() {
  const Fractal broad{{4, 4}, 4};
  const Perlin fine{{16, 16}};
  Pattern pattern = paint(128, [&](float u, float v) {
    return quantise(0.5F + 0.5F * broad(4 * u, 4 * v), 1023) |
           quantise(0.5F + 0.5F * fine(16 * u, 16 * v), 1023) << 10U |
           quantise(hash2({128 * u, 128 * v}).x, 1023) << 20U;
  });
  pattern.layout = Pattern::Layout::Rgb10a2;
  return pattern;
}

Pattern paintPlasma() {
  constexpr glm::ivec2 kSize{256, 64};
  const Fractal wander{{6, 32}, 4};
  const Perlin flicker{{6, 64}};
  Pattern pattern{kSize, std::vector<std::uint32_t>(static_cast<size_t>(kSize.x) * kSize.y)};
  for (unsigned column = 0; column < 4 * kSize.x; ++column) {
    const unsigned frame = column % 4;
    const float x = (static_cast<float>(column >> 2U) + 0.5F) * 6 / kSize.x;
    glm::vec2 paths;  // Each frame has two threads.
    glm::vec2 strengths;
    for (int thread = 0; thread < 2; ++thread) {
      const float y = 3.37F * static_cast<float>(2 * frame + thread) + 0.4F;
      paths[thread] = 1.25F * wander(x, y);
      strengths[thread] = glm::smoothstep(-0.5F, 0.5F, flicker(x + 0.5F, y + 31));
    }
    for (int row = 0; row < kSize.y; ++row) {
      const float across = static_cast<float>(2 * row + 1) / kSize.y - 1;
      const glm::vec2 apart = 17.0F * (across - paths);
      const glm::vec2 light = strengths / (1.0F + apart * apart) * (1 - glm::smoothstep(0.5F, 0.95F, std::abs(across)));
      pattern.texels[row * kSize.x + column / 4] |= quantise(light.x + light.y) << (8 * frame);
    }
  }
  return pattern;
}

template <Pattern (*Paint)()>
const Pattern& once() {
  static const Pattern kPattern = Paint();
  return kPattern;
}

}  // namespace

const Pattern& seaPattern() { return once<paintSea>(); }
const Pattern& billowPattern() { return once<paintBillows>(); }
const Pattern& latticePattern() { return once<paintLattice>(); }
const Pattern& stonePattern() { return once<paintStone>(); }
const Pattern& plasmaPattern() { return once<paintPlasma>(); }

}  // namespace squall::sim
