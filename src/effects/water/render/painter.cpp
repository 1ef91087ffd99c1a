#include "effects/water/render/painter.hpp"

#include "gfx/baking.hpp"
#include "gfx/pass.hpp"
#include "gfx/picture.hpp"

namespace squall::effects::water {

Painter::Painter(gfx::Device& device, const Water& water)
    : device_{device},
      water_{water},
      lattice_{gfx::createLattice()},
      landscape_{device, {.vertex = "water/landscape.vert", .fragment = "water/landscape.frag"}},
      picture_{device, {.fragment = "lib/picture.frag"}},
      scenery_{device, {.vertex = "water/sprite.vert", .fragment = "water/scenery.frag"}},
      wildlife_{device, {.vertex = "water/sprite.vert", .fragment = "water/wildlife.frag"}},
      quads_{{.primitive = gfx::Primitive::TriangleStrip, .vertex = {2}, .instance = {4, 4, 4}}} {
  quads_.setVertices(std::array<glm::vec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}});
  sprites_.reserve(kMaxSprites);
}

bool Painter::showsWildlife(const gfx::Frame& frame) const {
  return frame.picture == nullptr && water_.stage().values.flag("wildlife");
}

void Painter::draw(const gfx::Frame& frame) {
  const core::Values& values = water_.stage().values;
  const Key key{values.choice<Backdrop>("backdrop"), values.integer("seed"), frame.pictureRevision,
                water_.stage().aspect};
  if (!backdrop_ || key != key_ || !gfx::bakeServes(backdrop_->texture().size(), frame.surface.size, values)) {
    key_ = key;
    bake(frame);
  }
  gfx::blit(backdrop_->surface(), frame.surface);

  sprites_.clear();
  if (showsWildlife(frame)) addWildlife(water_, sprites_);
  addSpray(water_, showsWildlife(frame), sprites_);
  gfx::begin({.surface = frame.surface});
  drawSprites(wildlife_, frame);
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
  setWorld(landscape_.use(), frame);
  gfx::drawQuads(1);
  sprites_.clear();
  addScenery(key_.backdrop, key_.aspect, key_.seed, sprites_);
  drawSprites(scenery_, frame);
}

gfx::Program& Painter::setWorld(gfx::Program& program, const gfx::Frame& frame) const {
  program.set("uLattice", lattice_).set("uBackdrop", static_cast<int>(key_.backdrop));
  return program.set("uWorld",
                     glm::vec3{key_.aspect, bankScale(key_.aspect), 2.0F / static_cast<float>(frame.surface.size.y)});
}

void Painter::drawSprites(gfx::Program& program, const gfx::Frame& frame) {
  if (sprites_.empty()) return;
  gfx::apply({.blend = gfx::Blend::Over});
  setWorld(program.use(), frame);
  quads_.setInstances(sprites_);
  quads_.draw();
}

}  // namespace squall::effects::water
