#include "effects/water/render/painter.hpp"

#include <array>
#include <ranges>

namespace squall::effects::water {
namespace {

struct Land {
  std::string_view define;
  std::array<std::uint32_t, 7> palette;  // In the order of the Painting block.
};

// By Backdrop.
constexpr std::array kLands{
    Land{"HILLS", {0x3f78a8, 0xf0b49c, 0xffe2a0, 0x9a86b4, 0x1f4a5c, 0x6cc0b4, 0x246478}},
    Land{"HILLS NOCTURNE", {0x060c26, 0x1c2c60, 0x5468a8, 0x2c3c78, 0x0a1630, 0x284c80, 0x102446}},
    Land{"DUNES", {0x3884b8, 0xb4d4d8, 0xffe4b0, 0xd89078, 0xa04c3c, 0xf4c080, 0xd07c48}},
    Land{"SEABED", {0x58d0e0, 0x2090bc, 0x14689c, 0x186c9c, 0x0c3c68, 0x14689c, 0x0c3464}},
};

gfx::Pipeline sprites(const render::Setup& setup, std::string_view fragment, std::string_view defines, bool spare) {
  return setup.pipeline({"art/water/sprite.vert", fragment, defines, {gfx::Blend::Over}, spare});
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

Painter::Painter(const render::Setup& setup, const Water& water)
    : device_{setup.device},
      water_{water},
      lattice_{setup.upload(sim::latticePattern())},
      picture_{setup.pipeline({.fragment = "passes/picture.frag", .spare = true})} {
  for (const Land& land : kLands) {
    const bool spare = &land != &kLands[water.stage().values.integer("backdrop")];
    landscapes_.push_back(
        setup.pipeline({.fragment = "art/water/landscape.frag", .defines = land.define, .spare = spare}));
    sceneries_.push_back(sprites(setup, "art/water/scenery.frag", land.define, spare));
  }
  for (const char* family : {"PLANTS", "SKY", "FISHES", "DRIFTERS", "AFLOAT"}) {
    families_.push_back(sprites(setup, "art/water/wildlife.frag", family, false));
  }
  sprites_.reserve(kMaxSprites);
}

bool Painter::showsWildlife(const render::Frame& frame) const {
  return frame.pictures.picture == nullptr && water_.stage().values.flag("wildlife");
}

void Painter::draw(const render::Frame& frame, const gfx::Target& canvas) {
  const core::Values& values = water_.stage().values;
  const Key key{values.choice<Backdrop>("backdrop"), values.integer("seed"), frame.pictures.revision,
                water_.stage().aspect};
  const bool stale = key != std::exchange(key_, key);
  setBlock(frame);
  if (stale || !backdrop_ || !frame.bakeServes(backdrop_->texture().size(), frame.size)) bake(frame);
  const bool fits = backdrop_->texture().size() == frame.size;
  if (fits) canvas.texture().copyFrom(backdrop_->surface().framebuffer);
  device_.begin({canvas.surface()});
  if (!fits) {
    device_.set("uPicture", backdrop_->texture());
    device_.set(blocks::Copy{{1, 1, 0, 0}, {1, 1}});
    picture_.drawFullscreen();
  }

  sprites_.clear();
  if (showsWildlife(frame)) addWildlife(water_, sprites_);
  addSpray(water_, showsWildlife(frame), sprites_);
  const auto alike = [](const Sprite& a, const Sprite& b) { return familyOf(a) == familyOf(b); };
  for (const auto run : sprites_ | std::views::chunk_by(alike)) drawSprites(families_[familyOf(run.front())], run);
}

void Painter::bake(const render::Frame& frame) {
  device_.begin({gfx::ensure(backdrop_, device_, {{frame.size}}).surface()});
  if (const gfx::Texture* picture = frame.pictures.picture) {
    device_.set("uPicture", *picture);
    device_.set(blocks::Copy{frame.pictures.framing.mapping(picture->size(), key_.aspect), {1, -1}});
    return picture_.drawFullscreen();
  }
  landscapes_[std::to_underlying(key_.backdrop)].drawFullscreen();
  sprites_.clear();
  addScenery(key_.backdrop, key_.aspect, key_.seed, sprites_);
  drawSprites(sceneries_[std::to_underlying(key_.backdrop)], sprites_);
}

void Painter::setBlock(const render::Frame& frame) const {
  const int backdrop = std::to_underlying(key_.backdrop);
  const auto color = [backdrop](size_t index) { return core::fromHex(kLands[backdrop].palette[index]); };
  const glm::vec3 world{key_.aspect, bankScale(key_.aspect), 2.0F / static_cast<float>(frame.size.y)};
  device_.set(blocks::Painting{world, backdrop, color(0), color(1), color(2), color(3), color(4), color(5), color(6)});
  device_.set("uLattice", lattice_);
}

void Painter::drawSprites(const gfx::Pipeline& pipeline, std::span<const Sprite> sprites) {
  for (const Sprite& sprite : sprites) quads_.add(sprite);
  quads_.draw(pipeline);
}

}  // namespace squall::effects::water
