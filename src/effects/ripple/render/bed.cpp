#include "effects/ripple/render/bed.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace squall::effects::ripple {
namespace {

constexpr int kLongestSide = 2880;

// Stones of one size, as the Bed block describes them.
struct Scattering {
  Floor floor;
  float cell, share, light, colour, bank = 0;
};

constexpr std::array kScatterings{
    Scattering{Floor::Brook, 0.011F, 0.7F, 0.95F, 1, 0.8F},
    Scattering{Floor::Brook, 0.022F, 0.75F, 1, 1, 0.86F},
    Scattering{Floor::Brook, 0.04F, 0.8F, 1.05F, 1, 0.93F},
    Scattering{Floor::Brook, 0.066F, 0.7F, 1.1F, 1, 0.98F},
    Scattering{Floor::Brook, 0.1F, 0.6F, 1.15F, 1, 1.06F},
    Scattering{Floor::Brook, 0.16F, 0.45F, 1.2F, 1, 1.25F},
    Scattering{Floor::Pebbles, 0.016F, 0.8F, 0.55F, 1},
    Scattering{Floor::Pebbles, 0.028F, 0.8F, 0.7F, 1},
    Scattering{Floor::Pebbles, 0.045F, 0.75F, 0.85F, 1},
    Scattering{Floor::Pebbles, 0.068F, 0.6F, 0.95F, 1},
    Scattering{Floor::Pebbles, 0.1F, 0.42F, 1, 1},
    Scattering{Floor::Pebbles, 0.15F, 0.16F, 1.05F, 1},
    Scattering{Floor::Sand, 0.01F, 0.015F, 1.3F, 1},
    Scattering{Floor::Sand, 0.03F, 0.015F, 1.3F, 1},
    Scattering{Floor::Sand, 0.08F, 0.03F, 1.3F, 1},
    Scattering{Floor::Slate, 0.05F, 0.95F, 0.4F, 0},
    Scattering{Floor::Slate, 0.09F, 0.9F, 0.7F, 0},
    Scattering{Floor::Slate, 0.14F, 0.7F, 0.9F, 0},
    Scattering{Floor::Slate, 0.2F, 0.35F, 1, 0},
};

}  // namespace

Bed::Bed(const render::Setup& setup, Floor floor)
    : setup_{setup},
      device_{setup.device},
      lattice_{setup.upload(sim::latticePattern())},
      stones_{setup.pipeline({"art/ripple/stone.vert", "art/ripple/stone.frag", "", {gfx::Blend::Over}})},
      picture_{setup.pipeline({.fragment = "passes/picture.frag", .spare = true})} {
  for (const char* ground : {"BROOK", "GRAVEL", "SAND", "TILES", "SILT"}) {  // By Floor.
    const bool shown = grounds_.size() == std::to_underlying(floor);
    grounds_.push_back(setup.pipeline({.fragment = "art/ripple/ground.frag", .defines = ground, .spare = !shown}));
  }
}

void Bed::prepare(const render::Frame& frame, const core::Stage& stage, float net) {
  device_.set("uLattice", lattice_);
  // A border of whole pixels puts still water's texels exactly on the frame's.
  const glm::vec2 full{frame.size + 2 * (frame.size / 40)};
  const auto limit = static_cast<float>(std::min(kLongestSide, device_.caps().maxSize));
  const glm::ivec2 size = glm::max(glm::ivec2{full * std::min(1.0F, limit / std::max(full.x, full.y))}, 1);
  const Key key{stage.values.choice<Floor>("floor"), stage.values.integer("seed"), frame.pictures.revision,
                stage.aspect, net};
  if (!floor_ || key != key_ || !frame.bakeServes(floor_->texture().size(), size)) {
    key_ = key;
    margin_ = full / glm::vec2{frame.size};
    bake(size, frame.pictures);
  }
  const bool exact = floor_->texture().size() == glm::ivec2{full} && stage.values.number("tilt") == 0;
  floor_->texture().filterLinearly(!exact || !setup_.tier.lean);
  device_.set("uFloor", floor_->texture());
}

void Bed::bake(glm::ivec2 size, const render::Pictures& pictures) {
  gfx::ensure(floor_, device_, {.color = {.size = size}});
  device_.begin({floor_->surface(), glm::vec4{0}});
  if (const gfx::Texture* picture = pictures.picture) {
    device_.set("uPicture", *picture);
    device_.set(blocks::Copy{pictures.framing.mapping(picture->size(), key_.aspect), margin_});
    picture_.drawFullscreen();
  } else if (key_.floor != Floor::None) {
    bakeGround();
  }
}

void Bed::bakeGround() {
  const glm::vec2 extent = margin_ * glm::vec2{key_.aspect, 1} / std::sqrt(key_.aspect);
  const float pixel = extent.x / static_cast<float>(floor_->texture().size().x);
  device_.set(blocks::Bed{.extent = extent, .pixel = pixel, .net = key_.net});
  grounds_[std::to_underlying(key_.floor)].drawFullscreen();

  int salt = key_.seed * 32;
  for (const auto [floor, cell, share, light, colour, bank] : kScatterings) {
    ++salt;
    if (floor != key_.floor) continue;
    const glm::vec2 cells = 2.0F * glm::ceil(extent / (2 * cell)) + 2.0F;
    device_.set(blocks::Bed{extent, pixel, salt, cells, cell, share, light, colour, bank, key_.net});
    stones_.drawSprites(static_cast<int>(cells.x * cells.y));
  }
}

}  // namespace squall::effects::ripple
