// What stands still, and so is baked with the backdrop.
#include <algorithm>
#include <array>
#include <cmath>

#include "core/random.hpp"
#include "effects/water/sprites.hpp"

namespace squall::effects::water {
namespace {

// `count` of one shape between two distances in from an edge: the left if positive, the right if negative. Without
// distances they spread over the whole width.
struct Scatter {
  Backdrop backdrop;
  Shape shape;
  std::uint32_t color;
  int count;
  float size;
  float sunk;  // The most that they stand below the ground's outline.
  float from = 0;
  float to = 0;
};

using enum Backdrop;
using enum Shape;

constexpr std::array kScatters{
    Scatter{Lake, Pine, 0x27505a, 5, 0.52F, 0.02F, 0.02F, 0.5F},
    Scatter{Lake, Pine, 0x27505a, 5, 0.44F, 0.02F, -0.03F, -0.5F},
    Scatter{Lake, Pine, 0x153640, 2, 0.86F, 0.03F, 0.01F, 0.26F},
    Scatter{Lake, Pine, 0x153640, 3, 0.72F, 0.03F, -0.01F, -0.38F},
    Scatter{Lake, Rock, 0x6a8a8c, 15, 0.1F, 0.04F},
    Scatter{Lake, Tuft, 0x4f8a58, 46, 0.075F, 0.03F},
    Scatter{Lake, Rock, 0x8c9a8c, 40, 0.035F, 0.12F},
    Scatter{Lake, Rock, 0x2b4a54, 9, 0.15F, 0.3F},
    Scatter{Desert, Rock, 0xa85a40, 9, 0.09F, 0.05F},
    Scatter{Desert, Cactus, 0x4c6a4a, 2, 0.72F, 0.08F, 0.2F, 1},
    Scatter{Desert, Cactus, 0x4c6a4a, 3, 0.5F, 0.04F, -0.15F, -1.4F},
    Scatter{Desert, Tuft, 0x7a5a34, 16, 0.09F, 0.2F},
    Scatter{Desert, Rock, 0x8a4636, 22, 0.035F, 0.25F},
    Scatter{Reef, Coral, 0x5a5aa8, 12, 0.34F, 0.03F},
    Scatter{Reef, Rock, 0x2a5a80, 16, 0.13F, 0.06F},
    Scatter{Reef, Coral, 0xff7a78, 9, 0.25F, 0.1F},
    Scatter{Reef, Tuft, 0x58d0b0, 30, 0.09F, 0.14F},
    Scatter{Reef, Coral, 0xffb868, 10, 0.15F, 0.16F},
    Scatter{Reef, Rock, 0x143252, 10, 0.15F, 0.32F},
};

}  // namespace

float bankScale(float aspect) { return std::min(aspect / 1.5F, 1.0F); }

void addScenery(Backdrop backdrop, float aspect, int seed, Sprites& sprites) {
  const Backdrop land = backdrop == Night ? Lake : backdrop;
  const float scale = bankScale(aspect);
  const float growth = std::sqrt(scale);
  core::Random random{seed};
  for (const Scatter& scatter : kScatters) {
    if (scatter.backdrop != land) continue;
    const bool everywhere = scatter.from == 0;
    const int count =
        everywhere ? static_cast<int>(scatter.count * std::min(aspect / 1.78F, 3.0F) / growth) : scatter.count;
    for (int i = 0; i < count; ++i) {
      const auto share = static_cast<float>((i + random.uniform(0.1, 0.9)) / count);
      const float inset = scale * std::lerp(scatter.from, scatter.to, share);
      const float x = everywhere ? aspect * (2 * share - 1) : inset - std::copysign(aspect, inset);
      // Trees get shorter towards the water.
      const float size =
          scatter.size * growth *
          static_cast<float>(everywhere ? random.uniform(0.5, 1.2) : random.uniform(0.85, 1.1) - 0.3 * share);
      const auto y = static_cast<float>(-scatter.sunk * random.uniform(0.3, 1));
      sprites.emplace_back(scatter.shape, glm::vec2{x, y}, size, scatter.color).variety =
          static_cast<float>(random.uniform());
    }
  }
  if (land == Lake) sprites.emplace_back(Cabin, glm::vec2{0.62F * scale - aspect, -0.015F}, 0.2F * growth, 0xa8443a);
}

}  // namespace squall::effects::water
