#include "effects/water/render/painter.hpp"

#include <algorithm>

#include "gfx/baking.hpp"
#include "gfx/pass.hpp"
#include "gfx/picture.hpp"

namespace squall::effects::water {
namespace {

gfx::Program landscape(gfx::Device& device, std::string_view defines) {
  return {device, {.vertex = "water/landscape.vert", .fragment = "water/landscape.frag", .defines = defines}};
}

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
      landscapes_{landscape(device, "HILLS"), landscape(device, "DUNES"), landscape(device, "SEABED")},
      picture_{device, {.fragment = "lib/picture.frag"}},
      scenery_{device, {.vertex = "water/sprite.vert", .fragment = "water/scenery.frag"}},
      families_{family(device, "PLANTS"), family(device, "SKY"), family(device, "FISHES"), family(device, "DRIFTERS"),
                family(device, "AFLOAT")},
      quads_{{.primitive = gfx::Primitive::TriangleStrip, .vertex = {2}, .instance = {4, 4, 4}}} {
  quads_.setVertices(std::array<glm::vec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}});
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
  gfx::begin(
      {.surface = gfx::ensure(backdrop_, device_, {.label = "backdrop", .color = {frame.surface.size}}).surface()});
  if (frame.picture != nullptr) {
    const glm::vec2 upright = gfx::cover(frame.picture->size(), key_.aspect) * glm::vec2{1, -1};
    picture_.use().set("uPicture", *frame.picture).set("uCover", upright);
    gfx::drawFullscreen();
    return;
  }
  // The night is the lake in other colours.
  setWorld(landscapes_[std::max(static_cast<int>(key_.backdrop) - 1, 0)].use(), frame);
  gfx::drawQuads(1);
  sprites_.clear();
  addScenery(key_.backdrop, key_.aspect, key_.seed, sprites_);
  drawSprites(scenery_, sprites_, frame);
}

gfx::Program& Painter::setWorld(gfx::Program& program, const gfx::Frame& frame) const {
  program.set("uLattice", lattice_).set("uBackdrop", static_cast<int>(key_.backdrop));
  return program.set("uWorld",
                     glm::vec3{key_.aspect, bankScale(key_.aspect), 2.0F / static_cast<float>(frame.surface.size.y)});
}

void Painter::drawSprites(gfx::Program& program, std::span<const Sprite> sprites, const gfx::Frame& frame) {
  gfx::apply({.blend = gfx::Blend::Over});
  setWorld(program.use(), frame);
  quads_.setInstances(sprites);
  quads_.draw();
}

}  // namespace squall::effects::water
