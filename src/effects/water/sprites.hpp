#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "core/color.hpp"
#include "effects/water/water.hpp"

namespace squall::effects::water {

// In the order of "water/shapes.glsl". Those up to Kelp stand on the ground: their y is measured from it.
// clang-format off
enum class Shape : std::uint8_t {
  Pine, Rock, Cactus, Coral, Tuft, Reed, Kelp,
  Cabin, Cloud, Bird, Balloon, Boat, Duck, Fish, Jelly, Whale, Dot, Bubble, Glow,
};

// The corners of the box that each is painted in, in its own units.
inline constexpr std::array<glm::vec4, 19> kBoxes{{
    {-0.26, -0.1, 0.26, 1.02}, {-1.2, -0.3, 1.2, 1.1}, {-0.3, -0.05, 0.3, 1.02}, {-0.7, -0.05, 0.7, 1.05},
    {-0.9, 0, 0.9, 1.1}, {-0.11, 0, 0.11, 1.02}, {-0.125, 0, 0.125, 1.04},
    {-1.2, -8, 2.9, 2}, {-1, -0.06, 1, 0.26}, {-1.1, -0.7, 1.1, 0.9}, {-1.05, -1.9, 1.05, 1.05},
    {-1.1, -0.2, 1.6, 1.1}, {-1.2, -0.8, 1.3, 1.4}, {-1.05, -0.5, 1.05, 0.55}, {-0.7, -2.2, 0.7, 0.7},
    {-1.05, -0.45, 1, 0.3}, {-1.3, -1.3, 1.3, 1.3}, {-1.2, -1.2, 1.2, 1.2}, {-1, -1, 1, 1},
}};
// clang-format on

// One square of "water/sprite.vert".
struct Sprite {
  Sprite(Shape kind, glm::vec2 at, float scale, std::uint32_t rgb)
      : place{at},
        size{scale},
        shape{static_cast<float>(kind)},
        color{core::fromHex(rgb)},
        box{kBoxes[static_cast<size_t>(kind)]} {}

  glm::vec2 place;
  float size;
  float angle = 0;
  float shape;
  float phase = 0;    // Of its own motion, in radians.
  float variety = 0;  // 0 to 1.
  float facing = 1;   // Scales x: -1 faces left.
  glm::vec3 color;
  float opacity = 1;
  glm::vec4 box;
};

using Sprites = std::vector<Sprite>;

inline constexpr size_t kMaxSprites = 1100;

// How much the banks, and what stands on them, shrink to fit a narrow picture.
[[nodiscard]] float bankScale(float aspect);

// Each appends back to front.
void addScenery(Backdrop backdrop, float aspect, int seed, Sprites& sprites);
void addWildlife(const Water& water, Sprites& sprites);
void addSpray(const Water& water, bool wildlife, Sprites& sprites);

}  // namespace squall::effects::water
