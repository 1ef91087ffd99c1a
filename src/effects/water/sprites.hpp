#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

#include "effects/water/water.hpp"

namespace squall::effects::water {

// In the order of "water/shapes.glsl". Those up to Kelp stand on the ground: their y is measured from it.
// clang-format off
enum class Shape : std::uint8_t {
  Pine, Rock, Cactus, Coral, Tuft, Reed, Kelp,
  Cabin, Cloud, Bird, Balloon, Boat, Duck, Fish, Jelly, Whale, Dot, Bubble, Glow,
};
// clang-format on

// One instance of "water/sprite.vert".
struct Sprite {
  Sprite(Shape kind, glm::vec2 at, float scale, std::uint32_t rgb)
      : place{at},
        size{scale},
        shape{static_cast<float>(kind)},
        color{glm::vec3{rgb >> 16U, (rgb >> 8U) & 0xffU, rgb & 0xffU} / 255.0F} {}

  glm::vec2 place;
  float size;
  float angle = 0;
  float shape;
  float phase = 0;    // Of its own motion, in radians.
  float variety = 0;  // 0 to 1.
  float facing = 1;   // Scales x: -1 faces left.
  glm::vec3 color;
  float opacity = 1;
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
