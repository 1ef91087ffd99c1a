// What a splash throws: the stone, drops above the surface and bubbles below it.
#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "effects/water/sprites.hpp"

namespace squall::effects::water {
namespace {

constexpr int kDrops = 30;
constexpr int kBubbles = 14;
constexpr std::uint32_t kFoam = 0xf4fffc;
static_assert(18 * (kDrops + kBubbles + 2) + 200 < kMaxSprites);

// Drag takes the stone's speed within half a second, and then it sinks steadily.
float sunk(float age) { return 0.2F * (1 - std::exp(-5 * age)) + 0.16F * age; }

void addStone(const Splash& splash, float level, Sprites& sprites) {
  const auto age = static_cast<float>(splash.age);
  const float speed = std::sqrt(2 * Water::kGravity * std::max(splash.from.y - level, 0.0F));
  const float y =
      age < 0 ? level - age * (speed + Water::kGravity * age / 2) : std::min(level, splash.from.y) - sunk(age);
  Sprite& stone = sprites.emplace_back(Shape::Dot, glm::vec2{splash.from.x, y}, 0.02F * splash.size, 0x4a5058);
  stone.facing = 0.75F;
  stone.angle = 2 * age;
  stone.opacity = std::clamp(2.5F - age, 0.0F, 1.0F);
  // A ring marks a click under water, and stays below the surface.
  const float radius = 0.03F + 0.2F * std::sqrt(std::max(age, 0.0F));
  const float opacity = (0.6F - 0.85F * age) * std::min(20 * (level - splash.from.y - radius), 1.0F);
  if (age < 0.7F && opacity > 0) sprites.emplace_back(Shape::Bubble, splash.from, radius, kFoam).opacity = opacity;
}

void addDrops(const Splash& splash, float level, core::Random random, Sprites& sprites) {
  const float vigour = std::sqrt(splash.strength);
  for (int i = 0; i < kDrops; ++i) {
    // A crown first, then the jet that the closing crater throws straight up.
    const bool jet = i % 4 == 0;
    const auto age = static_cast<float>(splash.age - (jet ? 0.2 : 0) - random.uniform(0, 0.08));
    const auto lean = static_cast<float>(jet ? random.uniform(-0.05, 0.05) : random.uniform(-0.55, 0.55));
    const glm::vec2 launch = vigour * static_cast<float>(random.uniform(0.6, jet ? 1.7 : 1.5)) * glm::vec2{lean, 1};
    const float size = vigour * static_cast<float>(random.uniform(0.003, 0.009)) * (1 + 0.7F / (1 + 60 * age * age));
    const float height = age * (launch.y - Water::kGravity * age / 2);
    if (age < 0 || height < 0) continue;
    const glm::vec2 place{splash.from.x + 0.05F * lean + launch.x * age, level + height};
    const glm::vec2 velocity{launch.x, launch.y - Water::kGravity * age};
    Sprite& drop = sprites.emplace_back(Shape::Dot, place, size, kFoam);
    drop.angle = std::atan2(velocity.y, velocity.x);
    drop.facing = 1 + 1.6F * std::hypot(velocity.x, velocity.y);
  }
}

void addBubbles(const Splash& splash, float level, core::Random random, Sprites& sprites) {
  for (int i = 0; i < kBubbles; ++i) {
    const float born = 0.004F * static_cast<float>(i * i);
    const float age = static_cast<float>(splash.age) - born;
    const auto size = static_cast<float>(random.uniform(0.005, 0.017));
    const float x = splash.from.x + static_cast<float>(random.uniform(-0.07, 0.07)) * age / (age + 0.15F);
    const float y = std::min(level, splash.from.y) - sunk(born) - 0.1F * age / (age + 0.1F) + age * (0.08F + 14 * size);
    if (age <= 0 || y > level) continue;
    const glm::vec2 place{x + 0.008F * std::sin(7 * age + static_cast<float>(i)), y};
    sprites.emplace_back(Shape::Bubble, place, size, kFoam).opacity =
        std::min(4 - static_cast<float>(splash.age), 1.0F);
  }
}

}  // namespace

void addSpray(const Water& water, bool wildlife, Sprites& sprites) {
  for (const Splash& splash : water.splashes(wildlife)) {
    if (splash.stone) addStone(splash, water.level(), sprites);
    addDrops(splash, water.level(), core::Random{splash.name, 0}, sprites);
    addBubbles(splash, water.level(), core::Random{splash.name, 1}, sprites);
  }
}

}  // namespace squall::effects::water
