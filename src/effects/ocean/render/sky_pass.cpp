#include "effects/ocean/render/sky_pass.hpp"

#include <cmath>

#include "gfx/pass.hpp"

namespace squall::effects::ocean {
namespace {

constexpr double kCloudPeriod = 3600;  // Seconds for the clouds to pass once around the sky.
constexpr double kMapRate = 3;         // A second: the clouds move a tenth of a texel between.

float cloudTurn(double time) { return static_cast<float>(glm::fract(time / kCloudPeriod)); }

}  // namespace

SkyPass::SkyPass(Shading& shading)
    : shading_{shading},
      dome_{gridMesh(48, 21)},
      atmosphere_{{glm::ivec2{Atmosphere::kSide}, gfx::Format::Rgb10a2}},
      clouds_{shading} {}

void SkyPass::prepare() {
  if (shading_.atmosphereChanged) atmosphere_.upload(shading_.atmosphere.table.data());
  const bool rebake = clouds_.update(cloudTurn(shading_.ocean.seaTime()));
  const double time = std::floor(shading_.ocean.seaTime() * kMapRate) / kMapRate;
  const SceneUniforms& scene = shading_.scene;
  const std::array<double, 5> wanted{time, scene.sun.x, scene.sun.z, scene.haze, scene.mist};
  if (!rebake && !shading_.atmosphereChanged && wanted == mapped_) return;
  mapped_ = wanted;
  gfx::begin({.surface = shading_.sky.surface()});
  useDome(kMap, time);
  dome_.draw();
  shading_.sky.texture().generateMipmaps();
}

gfx::Program& SkyPass::useDome(unsigned variant, double time) {
  return shading_.use("ocean/sky.vert", "ocean/sky.frag", variant)
      .set("uTurns", glm::vec2{shading_.values().number("sundir") / 360, cloudTurn(time)})
      .set("uCloudLight", shading_.atmosphere.cloudLight)
      .set("uAtmosphere", atmosphere_)
      .set("uClouds", variant == kMap ? clouds_.coarse() : clouds_.fine());
}

void SkyPass::draw(const gfx::Texture* veil) {
  gfx::apply({.depth = gfx::Depth::Test});
  const unsigned stars = shading_.scene.night > 0 && shading_.scene.overcast < 1 ? kStars : 0;
  if ((shading_.common & kUnder) == 0) {
    const unsigned variant = (shading_.common & kFlash) | stars | (veil != nullptr ? kVeil : 0);
    gfx::Program& program = useDome(variant, shading_.ocean.seaTime());
    if (veil != nullptr) program.set("uVeil", *veil);
    return dome_.draw();
  }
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
