// What moves behind the water and into it. Each thing's place is a function of time.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/random.hpp"
#include "effects/water/sprites.hpp"

namespace squall::effects::water {
namespace {

constexpr float kShore = -0.08F;  // Where the lake is painted up to, as in "art/water/world.glsl".

class Cast {
 public:
  Cast(const Water& water, Sprites& sprites)
      : water_{water},
        sprites_{sprites},
        random_{water.stage().values.integer("seed"), 1},
        aspect_{water.stage().aspect},
        scale_{std::sqrt(bankScale(aspect_))},
        ceiling_{water.stage().values.choice<Backdrop>("backdrop") <= Backdrop::Night ? kShore : 1},
        top_{std::clamp(water.level(), -0.3F, ceiling_)},
        pool_{Pool::from(water.stage().values)} {}

  void clouds(std::uint32_t color, float opacity) {
    for (int i = 0; i < 4; ++i) {
      const float x = crossing(0.008 + 0.003 * i, 0.37F * i + 0.24F, 0);
      Sprite& cloud = add(Shape::Cloud, {x, 0.87F - 0.075F * i}, 0.42F - 0.06F * i, color);
      // They thin out before they reach the trees, which are part of the backdrop behind them.
      cloud.opacity = opacity * glm::smoothstep(0.0F, 0.35F, 1 - std::abs(x) / aspect_ - 0.1F);
    }
  }

  void birds() {
    const float lead = crossing(0.085, 0.42F, 0.6F);
    for (int i = 0; i < 7; ++i) {
      const int rank = (i + 1) / 2;
      const glm::vec2 offset{-0.085F * rank + any(-0.015, 0.015), (i % 2 == 0 ? 0.04F : -0.026F) * rank};
      add(Shape::Bird, glm::vec2{lead, 0.62F + 0.015F * wave(0.7, 0.8F * i)} + offset * scale_, any(0.022, 0.03),
          0x3a3450)
          .phase = water_.phase(7) + 1.1F * i;
    }
  }

  void balloons() {
    constexpr std::array kColors{0x3a8a9aU, 0xe8a030U, 0xd8483aU};
    for (int i = 0; i < 3; ++i) {
      const glm::vec2 place{crossing(0.012 + 0.012 * i, 0.72F - 0.21F * i, 0.2F),
                            0.3F + 0.1F * i + 0.12F * wave(0.13, 2.0F * i)};
      add(Shape::Balloon, place, 0.045F + 0.02F * i * i, kColors[i]).angle = 0.03F * wave(0.6, i);
    }
  }

  void plants(Shape shape, int count, float from, float to, float size, std::uint32_t color) {
    for (int i = 0; i < count; ++i) {
      const float x = std::lerp(from, to, (i + any(0, 1)) / count);
      add(shape, {x, any(-0.07, -0.02)}, size * any(0.6, 1.1), color).phase = water_.phase(0.9) + 2.5F * x + any(0, 1);
    }
  }

  // Each fish follows the same path a little behind the one before, so a school turns like a ribbon.
  void school(int count, float size, float spread, double rate, float depth, std::uint32_t color) {
    const float start = any(-0.7, 0.7) + (++schools_ % 2 == 0 ? 3.14F : 0);
    for (int i = 0; i < count; ++i) {
      const float lag = start - spread * any(0, 2.2);
      const float room = top_ + 0.8F;
      const float y = top_ - room * (depth + 0.13F * wave(rate * 2.3, 2 * lag) + spread * any(-0.45, 0.45));
      const float heading = wave(rate, lag + 1.5708F);
      Sprite& fish = add(Shape::Fish, flee({0.44F * aspect_ * wave(rate, lag) + spread * any(-0.3, 0.3), y}),
                         size * any(0.8, 1.15), color);
      fish.facing = std::copysign(std::clamp(16 * std::abs(heading), 0.15F, 1.0F), heading);
      fish.angle = -0.25F * fish.facing * wave(rate * 2.3, 2 * lag + 1.5708F);
      fish.phase = water_.phase(count > 1 ? 9 : 4.5) + any(0, 6.28);
      fish.variety = count > 1 ? 0 : 0.3F + 0.7F * fish.variety;
      keepWet(fish);
    }
  }

  void leaper() {
    const auto& leap = water_.leap();
    if (!leap) return;
    Sprite& fish = sprites_.emplace_back(Shape::Fish, leap->place, 0.085F * scale_, 0xe89078);
    fish.facing = std::copysign(1.0F, leap->velocity.x);
    fish.angle = std::atan(leap->velocity.y / leap->velocity.x);
    fish.phase = water_.phase(11);
    // It comes out of the murk and goes back, rather than through the banks.
    fish.opacity = glm::smoothstep(0.0F, 0.15F, 0.62F - std::abs(leap->place.x) / aspect_);
  }

  // Floats at a share of the way along the water, wherever that has been dragged.
  void floater(Shape shape, float share, double rate, float lag, float size, std::uint32_t color) {
    const float along =
        std::lerp(std::max(pool_.low.x, 0.0F), std::min(pool_.high.x, 1.0F), share + 0.04F * wave(rate, -lag));
    const float x = (2 * along - 1) * aspect_;
    const float reach = 0.6F * size;
    const glm::vec2 ends{water_.rise(x - reach, true), water_.rise(x + reach, true)};
    Sprite& sprite = add(shape, {x, water_.level() + (ends.x + ends.y) / 2}, size, color);
    sprite.angle = std::atan((ends.y - ends.x) / (2 * reach));
    sprite.phase = water_.phase(1.3);
    if (shape == Shape::Duck) sprite.facing = std::clamp(12 * wave(rate, 1.5708F - lag), -1.0F, 1.0F);
  }

  // Hangs from the tip of the rod.
  void fishingLine(Sprite boat) {
    const glm::vec2 turn{std::cos(boat.angle), std::sin(boat.angle)};
    const glm::vec2 tip = boat.place + boat.size * (1.54F * turn + 1.055F * glm::vec2{-turn.y, turn.x});
    const float length = 3.1F * boat.size;
    for (const bool lure : {false, true}) {
      Sprite& part = add(Shape::Dot, tip - glm::vec2{0, lure ? length : length / 2}, lure ? 0.006F : 0.002F,
                         lure ? 0xffd060 : 0xf0f0f0);
      part.angle = 1.5708F;
      part.facing = lure ? 2.2F : length / (2.6F * part.size);
      part.opacity = lure ? 1 : 0.45F;
    }
  }

  void drifters(Shape shape, int count, float size, double speed, float ceiling, std::uint32_t color) {
    for (int i = 0; i < count; ++i) {
      const auto share = static_cast<float>(glm::fract(water_.time() * speed * any(0.6, 1.2) + any(0, 1)));
      const float x = aspect_ * ((i + any(0, 1)) / count * 1.4F - 0.7F) + 0.02F * wave(1.3, 3.0F * i);
      Sprite& sprite = add(shape, {x, std::lerp(-0.8F, ceiling, share)}, size * any(0.5, 1.2), color);
      sprite.opacity = std::min(10 * std::min(share, 1 - share), 1.0F);
      sprite.phase = water_.phase(1.8) + 2.0F * i;
      keepWet(sprite);
    }
  }

  void fireflies() {
    for (int i = 0; i < 26; ++i) {
      const glm::vec2 home{aspect_ * std::copysign(any(0.35, 1), i % 3 - 1.5F), any(0, 0.36)};
      const glm::vec2 wander{wave(any(0.2, 0.5), i), wave(any(0.3, 0.6), 2.0F * i)};
      add(Shape::Glow, home + 0.05F * wander, 0.026F, 0xe8ff90).opacity = 0.55F + 0.45F * wave(any(0.6, 1.6), i);
    }
  }

  void lake(bool night) {
    clouds(night ? 0x8090c8 : 0xffe4cc, night ? 0.4F : 0.85F);
    if (!night) birds();
    const float bank = aspect_ - 0.85F * bankScale(aspect_);
    plants(Shape::Kelp, 4, -bank, -0.45F * bank, 0.5F, 0x3f8f62);
    school(26, 0.03F, 0.3F, 0.17, 0.55F, 0xcfeee4);
    school(1, 0.12F, 0, 0.11, 0.72F, 0xff7428);
    school(1, 0.14F, 0, 0.14, 0.45F, 0xff4a24);
    school(1, 0.08F, 0, 0.2, 0.85F, 0xff9c30);
    leaper();
    plants(Shape::Kelp, 4, 0.45F * bank, bank, 0.55F, 0x58a05a);

    const float shore = aspect_ - 0.52F * bankScale(aspect_);
    plants(Shape::Reed, 6, shore - 0.14F * scale_, shore, 0.42F, 0x2c5440);
    drifters(Shape::Bubble, 12, 0.012F, 0.12, top_, 0xe0fff8);
    floater(Shape::Boat, 0.47F, 0.07, 0, 0.18F, 0xc8503a);
    fishingLine(sprites_.back());
    for (int i = 0; i < 4; ++i)
      floater(Shape::Duck, 0.7F, 0.13, i > 0 ? 0.15F + 0.3F * i : 0, i > 0 ? 0.02F : 0.042F,
              i > 0 ? 0xf0c860 : 0xf8eee0);
    if (night) fireflies();
  }

  void reef() {
    Sprite& whale = add(Shape::Whale, {crossing(0.05, 0.42F, 0.8F), 0.36F + 0.04F * wave(0.3, 0)}, 0.72F, 0x14527e);
    // Too large to be moved aside, it shows only where there is water all round it.
    const bool open = pool_.low.x <= 0 && pool_.high.x >= 1 && pool_.low.y < 0.5F;
    whale.opacity = open ? glm::smoothstep(0.6F, 0.75F, water_.level()) : 0;
    whale.phase = water_.phase(0.8);
    plants(Shape::Kelp, 5, -aspect_, -0.5F * aspect_, 1, 0x1f7a78);
    school(44, 0.03F, 0.3F, 0.16, 0.55F, 0xb8ecf4);
    school(7, 0.055F, 0.3F, 0.12, 0.8F, 0xffd048);
    school(1, 0.09F, 0, 0.17, 0.9F, 0xff7a3a);
    drifters(Shape::Jelly, 5, 0.11F, 0.012, 1, 0xffb8e0);
    plants(Shape::Kelp, 4, 0.55F * aspect_, aspect_, 0.9F, 0x2a9a80);
    drifters(Shape::Bubble, 24, 0.014F, 0.07, top_, 0xe0fff8);
  }

 private:
  float any(double low, double high) { return static_cast<float>(random_.uniform(low, high)); }
  [[nodiscard]] float wave(double rate, float offset) const { return std::sin(water_.phase(rate) + offset); }

  // The x of something that travels right and comes round again, `margin` outside the picture.
  [[nodiscard]] float crossing(double speed, float start, float margin) const {
    const float half = aspect_ + margin;
    return half * static_cast<float>(2 * glm::fract(start + water_.time() * speed / (2 * half)) - 1);
  }

  // Fish dart away from a splash, and wander back.
  [[nodiscard]] glm::vec2 flee(glm::vec2 place) const {
    glm::vec2 shift{0};
    for (const Splash& splash : water_.splashes(false)) {
      const auto age = static_cast<float>(std::max(splash.age, 0.0));
      const glm::vec2 away = place - glm::vec2{splash.from.x, std::min(splash.from.y, top_)};
      const float fright = age / (age + 0.2F) * glm::smoothstep(0.0F, 3.0F, 4 - age);
      shift += away * (0.3F * fright * std::exp(-5 * glm::dot(away, away)) / (glm::length(away) + 0.02F));
    }
    return glm::min(place + shift, {1e3F, top_ - 0.05F});
  }

  // Squeezes a swimmer's place into the water, wherever that has been dragged. It fades where there is no room for it.
  void keepWet(Sprite& sprite) const {
    const glm::vec2 world{aspect_, 1};
    const glm::vec2 low = (2.0F * glm::max(pool_.low, 0.0F) - 1.0F) * world;
    glm::vec2 high = (2.0F * glm::min(pool_.high, 1.0F) - 1.0F) * world;
    high.y = std::min(high.y, ceiling_);
    const glm::vec2 share = (sprite.place + world) / (glm::vec2{aspect_, top_} + world);
    const glm::vec2 body = sprite.size * glm::vec2{1, 0.5F};
    sprite.place = glm::min(glm::max(glm::mix(low, high, share), low + body), high - body);
    const glm::vec2 room = (high - low) / body;
    sprite.opacity *= glm::smoothstep(2.0F, 3.0F, std::min(room.x, room.y));
  }

  Sprite& add(Shape shape, glm::vec2 place, float size, std::uint32_t color) {
    Sprite& sprite = sprites_.emplace_back(shape, place, size * scale_, color);
    sprite.variety = any(0, 1);
    return sprite;
  }

  const Water& water_;
  Sprites& sprites_;
  core::Random random_;
  float aspect_;
  float scale_;
  int schools_ = 0;
  float ceiling_;  // Above it the backdrop is sky, where a fish would look wrong even in a flood.
  float top_;      // Of the water in which fish are laid out, before keepWet().
  Pool pool_;
};

}  // namespace

void addWildlife(const Water& water, Sprites& sprites) {
  Cast cast{water, sprites};
  const auto backdrop = water.stage().values.choice<Backdrop>("backdrop");
  if (backdrop == Backdrop::Reef) {
    cast.reef();
  } else if (backdrop == Backdrop::Desert) {
    cast.clouds(0xfff4e0, 0.6F);
    cast.birds();
    cast.balloons();
  } else {
    cast.lake(backdrop == Backdrop::Night);
  }
}

}  // namespace squall::effects::water
