#include "effects/water/render/painter.hpp"

#include <algorithm>

#include "gfx/baking.hpp"
#include "gfx/pass.hpp"
#include "gfx/picture.hpp"

namespace squall::effects::water {
namespace {

struct Land {
  std::string_view define;
  std::array<std::uint32_t, 7> palette;  // In the order of the outputs of "water/landscape.vert".
};

// By Backdrop.
constexpr std::array kLands{
    Land{"HILLS", {0x3f78a8, 0xf0b49c, 0xffe2a0, 0x9a86b4, 0x1f4a5c, 0x6cc0b4, 0x246478}},
    Land{"HILLS NOCTURNE", {0x060c26, 0x1c2c60, 0x5468a8, 0x2c3c78, 0x0a1630, 0x284c80, 0x102446}},
    Land{"DUNES", {0x3884b8, 0xb4d4d8, 0xffe4b0, 0xd89078, 0xa04c3c, 0xf4c080, 0xd07c48}},
    Land{"SEABED", {0x58d0e0, 0x2090bc, 0x14689c, 0x186c9c, 0x0c3c68, 0x14689c, 0x0c3464}},
};

gfx::Program family(gfx::Device& device, std::string_view defines) {
  return {device, {.vertex = "water/sprite.vert", .fragment = "water/wildlife.frag", .defines = defines}};
}

// The index of the program that draws a sprite.
size_t familyOf(const Sprite& sprite) {
  switch (static_cast<Shape>(sprite.shape)) {
    case Shape::Reed:
    case Shape::Kelp: return 0;
    case Shape::Cloud:
    case Shape::Bird: return 1;
    case Shape::Fish: return 2;
    case Shape::Balloon:
    case Shape::Jelly:
    case Shape::Whale: return 3;
    default: return 4;
  }
}

}  // namespace

Painter::Painter(gfx::Device& device, const Water& water)
    : device_{device},
      water_{water},
      lattice_{gfx::createLattice()},
      picture_{device, {.fragment = "lib/picture.frag"}},
      families_{family(device, "PLANTS"), family(device, "SKY"), family(device, "FISHES"), family(device, "DRIFTERS"),
                family(device, "AFLOAT")} {
  sprites_.reserve(kMaxSprites);
}

bool Painter::showsWildlife(const gfx::Frame& frame) const {
  return frame.picture == nullptr && water_.stage().values.flag("wildlife");
}

void Painter::draw(const gfx::Frame& frame, const gfx::Texture& canvas) {
  const core::Values& values = water_.stage().values;
  const Key key{values.choice<Backdrop>("backdrop"), values.integer("seed"), frame.pictureRevision,
                water_.stage().aspect};
  if (!backdrop_ || key != key_ || !gfx::bakeServes(backdrop_->texture().size(), frame.surface.size, values)) {
    key_ = key;
    bake(frame);
  }
  const bool fits = backdrop_->texture().size() == canvas.size();
  if (fits) canvas.copyFrom(backdrop_->surface().framebuffer);
  gfx::begin({.surface = frame.surface});
  if (!fits) {
    picture_.use().set("uPicture", backdrop_->texture()).set("uCover", glm::vec2{1});
    gfx::drawFullscreen();
  }

  sprites_.clear();
  if (showsWildlife(frame)) addWildlife(water_, sprites_);
  addSpray(water_, showsWildlife(frame), sprites_);
  for (auto run = sprites_.begin(); run != sprites_.end();) {
    const size_t index = familyOf(*run);
    const auto end = std::find_if(run, sprites_.end(), [&](const Sprite& sprite) { return familyOf(sprite) != index; });
    drawSprites(families_[index], {run, end}, frame);
    run = end;
  }
}

void Painter::bake(const gfx::Frame& frame) {
  gfx::begin({.surface = gfx::ensure(backdrop_, device_, {.color = {frame.surface.size}}).surface()});
  if (frame.picture != nullptr) {
    const glm::vec2 upright = gfx::cover(frame.picture->size(), key_.aspect) * glm::vec2{1, -1};
    picture_.use().set("uPicture", *frame.picture).set("uCover", upright);
    gfx::drawFullscreen();
    return;
  }
  const Land& land = kLands[static_cast<size_t>(key_.backdrop)];
  gfx::Program landscape{device_, {"water/landscape.vert", "water/landscape.frag", land.define}};
  gfx::Program scenery{device_, {"water/sprite.vert", "water/scenery.frag", land.define}};
  std::array<glm::vec4, 7> palette{};
  std::ranges::transform(land.palette, palette.begin(),
                         [](std::uint32_t rgb) { return glm::vec4{core::fromHex(rgb), 1}; });
  setWorld(landscape.use(), frame).set("uPalette", palette);
  gfx::drawQuads(1);
  sprites_.clear();
  addScenery(key_.backdrop, key_.aspect, key_.seed, sprites_);
  drawSprites(scenery, sprites_, frame);
}

gfx::Program& Painter::setWorld(gfx::Program& program, const gfx::Frame& frame) const {
  program.set("uLattice", lattice_).set("uBackdrop", static_cast<int>(key_.backdrop));
  return program.set("uWorld",
                     glm::vec3{key_.aspect, bankScale(key_.aspect), 2.0F / static_cast<float>(frame.surface.size.y)});
}

void Painter::drawSprites(gfx::Program& program, std::span<const Sprite> sprites, const gfx::Frame& frame) {
  gfx::apply({.blend = gfx::Blend::Over});
  setWorld(program.use(), frame);
  for (const Sprite& sprite : sprites) quads_.add(sprite);
  quads_.draw();
}

}  // namespace squall::effects::water
