#include "effects/ocean/render/sky_pass.hpp"

#include <cmath>

#include "gfx/pass.hpp"

namespace squall::effects::ocean {
namespace {

constexpr std::array kCloudSizes{glm::ivec2{1280, 192}, glm::ivec2{2048, 288}, glm::ivec2{4096, 512}};
constexpr double kCloudPeriod = 3600;  // Seconds for the clouds to pass once around the sky.
constexpr double kMapRate = 3;         // A second: the clouds move a tenth of a texel between.

}  // namespace

SkyPass::SkyPass(Shading& shading)
    : shading_{shading}, dome_{gridMesh(48, 21)}, atmosphere_{{glm::ivec2{Atmosphere::kSide}, gfx::Format::Rgb10a2}} {}

void SkyPass::prepare() {
  if (shading_.atmosphereChanged) atmosphere_.upload(shading_.atmosphere.table.data());
  const float cover = shading_.values().real("clouds");
  const glm::ivec2 size = glm::min(kCloudSizes[static_cast<size_t>(shading_.quality())], shading_.device.maxSize());
  const bool rebake = cover != cover_ || clouds_->texture().size() != size;
  if (rebake) {
    cover_ = cover;
    gfx::ensure(clouds_, shading_.device, {"clouds", {size, gfx::Format::Rgba8, gfx::Wrap::Repeat}});
    gfx::begin({.surface = clouds_->surface(), .clearColor = glm::vec4{0}});
    if (cover > 0) {
      shading_.use("lib/fullscreen.vert", "ocean/clouds.frag").set("uCover", cover);
      gfx::drawFullscreen();
    }
  }

  const double time = std::floor(shading_.ocean.seaTime() * kMapRate) / kMapRate;
  const SceneUniforms& scene = shading_.scene;
  const std::array<double, 5> wanted{time, scene.sun.x, scene.sun.z, scene.haze, scene.mist};
  if (!rebake && !shading_.atmosphereChanged && wanted == mapped_) return;
  mapped_ = wanted;
  gfx::begin({.surface = shading_.sky.surface()});
  drawDome(kMap, time);
  shading_.sky.texture().generateMipmaps();
}

void SkyPass::drawDome(unsigned variant, double time) {
  shading_.use("ocean/sky.vert", "ocean/sky.frag", variant)
      .set("uTurns", glm::vec2{shading_.values().number("sundir") / 360, std::fmod(time / kCloudPeriod, 1)})
      .set("uCloudLight", shading_.atmosphere.cloudLight)
      .set("uAtmosphere", atmosphere_)
      .set("uClouds", clouds_->texture());
  dome_.draw();
}

void SkyPass::draw() {
  gfx::apply({.depth = gfx::Depth::Test});
  const unsigned stars = shading_.scene.night > 0 && shading_.scene.overcast < 1 ? kStars : 0;
  if ((shading_.common & kUnder) == 0) return drawDome((shading_.common & kFlash) | stars, shading_.ocean.seaTime());
  shading_.use("lib/fullscreen.vert", "ocean/depths.frag").set("uClipToRay", shading_.sight.camera.clipToRay());
  gfx::drawFullscreen();
}

void SkyPass::drawShafts() {
  gfx::apply({.blend = gfx::Blend::Screen});
  shading_.use("lib/fullscreen.vert", "ocean/depths.frag", kShafts)
      .set("uClipToRay", shading_.sight.camera.clipToRay());
  gfx::drawFullscreen();
}

}  // namespace squall::effects::ocean
