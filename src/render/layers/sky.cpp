#include "render/layers/sky.hpp"

#include <cmath>

#include "render/layers/grid.hpp"

namespace squall::render {
namespace {

constexpr double kMapRate = 3;  // A second, for baked clouds: they turn a tenth of a texel between.
constexpr gfx::State kBehind{.depth = gfx::Depth::Test};

gfx::Pipeline dome(const Setup& setup, std::string_view defines, gfx::State state, bool spare) {
  return setup.pipeline({"passes/sky/dome.vert", "passes/sky/dome.frag", defines, state, spare});
}

}  // namespace

Sky::Sky(const Setup& setup, const Data& first)
    : Layer{setup},
      data{first},
      clouds_{setup},
      map_{dome(setup, "MAP", {}, false)},
      day_{dome(setup, "", kBehind, starry())},
      night_{dome(setup, "STARS", kBehind, !starry())},
      depths_{setup.pipeline(
          {.fragment = "passes/sky/depths.frag", .state = kBehind, .spare = first.world.submerged == 0})} {}

void Sky::drawDome(const gfx::Pipeline& pipeline, const gfx::Texture& clouds) {
  device_.set("uAtmosphere", air_);
  device_.set("uClouds", clouds);
  pipeline.draw(*dome_);
}

void Sky::prepare(const Frame& frame) {
  if (!dome_) dome_ = gridMesh(kDomeCells);
  const double mapTime = std::floor(data.time * kMapRate) / kMapRate;
  const bool redrawn = clouds_.update(frame, data.world.cloudCover, data.time);
  const std::array<double, 6> from{static_cast<double>(data.airRevision),
                                   mapTime,
                                   data.sunBearing,
                                   data.world.haze,
                                   data.world.mist + 2 * data.world.spume,
                                   frame.lights.lampStarts[0].w};
  if (!mapped_ || from[0] != mappedFrom_[0]) air_.upload(data.air.data());
  if (redrawn || from != mappedFrom_ || frame.lights.lampCount > 0) {
    mappedFrom_ = from;
    const gfx::Filter filter = setup_.tier.lean ? gfx::Filter::NearestMip : gfx::Filter::Trilinear;
    gfx::ensure(mapped_, device_,
                {{glm::ivec2{setup_.tier.skyMapSize}, setup_.lightFormat(), gfx::Wrap::Clamp, filter}});
    device_.begin({mapped_->surface()});
    device_.set(blocks::Sky{.turns = {data.sunBearing, clouds_.turnAt(mapTime)}});
    drawDome(map_, clouds_.coarse());
    mapped_->texture().generateMipmaps();
  }
  device_.set("uSky", mapped_->texture());
}

void Sky::draw(const Frame& /*frame*/) {
  if (hidden) return;
  device_.set(blocks::Sky{.turns = {data.sunBearing, clouds_.turnAt(data.time)}});
  if (data.world.submerged < 1) drawDome(starry() ? night_ : day_, clouds_.fine());
  if (data.world.submerged > 0) depths_.drawFullscreen();
}

}  // namespace squall::render
