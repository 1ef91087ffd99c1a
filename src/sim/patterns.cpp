#include "sim/patterns.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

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

Pattern paintSea() {
  const Fractal softness{{6, 6}, 5};
  const Perlin warp{{20, 20}};
  const Worley holes{11};
  const Worley pores{29};
  const Worley heads{16};
  const Worley knobs{40};
  Pattern pattern = paint(256, [&](float u, float v) {
    const float soft = softness(6 * u, 6 * v);
    const float x = u + 0.012F * warp(20 * u, 20 * v) + 0.03F * soft;
    const float y = v + 0.012F * warp(20 * u + 7, 20 * v + 7) + 0.03F * soft;
    const glm::vec2 large = holes(11 * x, 11 * y);
    const glm::vec2 small = pores(29 * x, 29 * y);
    // Lace is low along the walls between holes, where foam lasts longest.
    const float lace = 0.75F + 0.5F * large.y - 1.05F * large.x + 0.4F * small.y - 0.9F * small.x;
    const float billows = 1.05F - 0.75F * heads(16 * u, 16 * v).x - 0.4F * knobs(40 * u, 40 * v).x;
    return quantise(0.95F * lace - 0.02F) | quantise(0.5F + 0.75F * soft) << 8U | quantise(billows) << 16U;
  });
  for (size_t i = 0; i < pattern.texels.size(); ++i) {
    pattern.texels[i] |= pattern.texels[(i / 256 + 17) % 256 * 256 + (i + 37) % 256] >> 16U << 24U;
  }
  return pattern;
}

Pattern paintStorm() {
  const Perlin mass{{3, 3}};
  std::vector<Perlin> folds;
  for (int cells = 5; cells < 50; cells *= 2) folds.emplace_back(glm::ivec2{cells});
  return paint(256, [&](float u, float v) {
    float sum = 0.5F + 0.42F * mass(3 * u, 3 * v);
    for (float cells = 5; const Perlin& fold : folds) {
      sum += 2.5F / cells * (std::abs(fold((u + 0.37F) * cells, (v + 0.37F) * cells)) - 0.24F);
      cells *= 2;
    }
    return quantise(sum) * 0x01010101U;
  });
}

Pattern paintStone() {
  const Fractal broad{{4, 4}, 4};
  const Perlin fine{{16, 16}};
  return paint(128, [&](float u, float v) {
    return quantise(0.5F + 0.5F * broad(4 * u, 4 * v), 1023) |
           quantise(0.5F + 0.5F * fine(16 * u, 16 * v), 1023) << 10U |
           quantise(hash2({128 * u, 128 * v}).x, 1023) << 20U;
  });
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
const Pattern& stormPattern() { return once<paintStorm>(); }
const Pattern& stonePattern() { return once<paintStone>(); }
const Pattern& plasmaPattern() { return once<paintPlasma>(); }

}  // namespace squall::sim
