#include "effects/ripple/render/bed.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "gfx/baking.hpp"
#include "gfx/pass.hpp"
#include "gfx/picture.hpp"

namespace squall::effects::ripple {
namespace {

constexpr int kLongestSide = 2880;

// One scattering of stones, at most one to a cell. Lengths are shares of the square root of the picture's area.
struct Layer {
  Floor floor;
  float cell;
  float share;     // Of cells that hold a stone.
  float light;     // Lower layers lie in the shade of those above.
  float colour;    // 0 is all dark grey.
  float bank = 0;  // Above 0, stones keep to the banks: the more, the further out.
};

constexpr std::array kLayers{
    Layer{Floor::Brook, 0.011F, 0.7F, 0.95F, 1, 0.8F},
    Layer{Floor::Brook, 0.022F, 0.75F, 1, 1, 0.86F},
    Layer{Floor::Brook, 0.04F, 0.8F, 1.05F, 1, 0.93F},
    Layer{Floor::Brook, 0.066F, 0.7F, 1.1F, 1, 0.98F},
    Layer{Floor::Brook, 0.1F, 0.6F, 1.15F, 1, 1.06F},
    Layer{Floor::Brook, 0.16F, 0.45F, 1.2F, 1, 1.25F},
    Layer{Floor::Pebbles, 0.016F, 0.8F, 0.55F, 1},
    Layer{Floor::Pebbles, 0.028F, 0.8F, 0.7F, 1},
    Layer{Floor::Pebbles, 0.045F, 0.75F, 0.85F, 1},
    Layer{Floor::Pebbles, 0.068F, 0.6F, 0.95F, 1},
    Layer{Floor::Pebbles, 0.1F, 0.42F, 1, 1},
    Layer{Floor::Pebbles, 0.15F, 0.16F, 1.05F, 1},
    Layer{Floor::Sand, 0.01F, 0.015F, 1.3F, 1},
    Layer{Floor::Sand, 0.03F, 0.015F, 1.3F, 1},
    Layer{Floor::Sand, 0.08F, 0.03F, 1.3F, 1},
    Layer{Floor::Slate, 0.05F, 0.95F, 0.4F, 0},
    Layer{Floor::Slate, 0.09F, 0.9F, 0.7F, 0},
    Layer{Floor::Slate, 0.14F, 0.7F, 0.9F, 0},
    Layer{Floor::Slate, 0.2F, 0.35F, 1, 0},
};

}  // namespace

Bed::Bed(gfx::Device& device)
    : device_{device},
      lattice_{gfx::createLattice()},
      grounds_{{{device, {.fragment = "ripple/ground.frag", .defines = "BROOK"}},
                {device, {.fragment = "ripple/ground.frag", .defines = "GRAVEL"}},
                {device, {.fragment = "ripple/ground.frag", .defines = "SAND"}},
                {device, {.fragment = "ripple/ground.frag", .defines = "TILES"}},
                {device, {.fragment = "ripple/ground.frag", .defines = "SILT"}}}},
      stones_{device, {.vertex = "ripple/stone.vert", .fragment = "ripple/stone.frag"}},
      picture_{device, {.fragment = "lib/picture.frag"}} {}

const gfx::Texture& Bed::floor(const gfx::Frame& frame, const core::Stage& stage) {
  // A border of whole pixels puts still water's texels exactly on the frame's.
  const glm::vec2 full{frame.surface.size + 2 * (frame.surface.size / 40)};
  const auto limit = static_cast<float>(std::min(kLongestSide, device_.maxSize()));
  const glm::ivec2 size = glm::max(glm::ivec2{full * std::min(1.0F, limit / std::max(full.x, full.y))}, 1);
  const Key key{stage.values.choice<Floor>("floor"), stage.values.integer("seed"), frame.pictureRevision, stage.aspect};
  if (!floor_ || key != key_ || !gfx::bakeServes(floor_->texture().size(), size, stage.values)) {
    key_ = key;
    margin_ = full / glm::vec2{frame.surface.size};
    bake(size, frame.picture);
  }
  // At one texel to a pixel, low does without filtering, which is a fifth of its cost.
  const bool exact = floor_->texture().size() == glm::ivec2{full} && stage.values.number("tilt") == 0;
  floor_->texture().filterLinearly(!exact || stage.quality != core::Quality::Low);
  return floor_->texture();
}

void Bed::bake(glm::ivec2 size, const gfx::Texture* picture) {
  gfx::ensure(floor_, device_, {.color = {.size = size}});
  gfx::begin({.surface = floor_->surface()});
  if (picture != nullptr) {
    picture_.use().set("uPicture", *picture).set("uCover", gfx::cover(picture->size(), key_.aspect) * margin_);
    gfx::drawFullscreen();
  } else {
    bakeGround();
  }
}

void Bed::bakeGround() {
  const glm::vec2 extent = margin_ * glm::vec2{key_.aspect, 1} / std::sqrt(key_.aspect);
  const float pixel = extent.x / static_cast<float>(floor_->texture().size().x);
  gfx::Program& ground = grounds_[static_cast<size_t>(key_.floor)];
  ground.use().set("uLattice", lattice_).set("uExtent", extent).set("uPixel", pixel);
  gfx::drawFullscreen();

  gfx::apply({.blend = gfx::Blend::Over});
  int salt = key_.seed * 32;
  for (const Layer& layer : kLayers) {
    ++salt;
    if (layer.floor != key_.floor) continue;
    const glm::vec2 cells = 2.0F * glm::ceil(extent / (2 * layer.cell)) + 2.0F;
    stones_.use().set("uLattice", lattice_).set("uExtent", extent).set("uPixel", pixel).set("uCells", cells);
    stones_.set("uSalt", salt)
        .set("uBank", layer.bank)
        .set("uLayer", glm::vec4{layer.cell, layer.share, layer.light, layer.colour});
    gfx::drawSprites(static_cast<int>(cells.x * cells.y));
  }
}

}  // namespace squall::effects::ripple
