#include "effects/ocean/render/renderer.hpp"

#include <cmath>

#include "gfx/pass.hpp"

namespace squall::effects::ocean {

Renderer::Renderer(gfx::Device& device, const Ocean& ocean)
    : shading_{device, ocean}, sky_{shading_}, sea_{shading_}, solids_{shading_} {}

const gfx::Texture& Renderer::drawOffscreen(std::optional<gfx::Target>& target, glm::ivec2 size, unsigned variant) {
  const int divisor = shading_.quality() == core::Quality::High ? 2 : 3;
  gfx::ensure(target, shading_.device, {{glm::max(size / divisor, 1)}, true});
  gfx::begin({target->surface(), glm::vec4{0}, true});
  solids_.draw(variant);
  return target->texture();
}

void Renderer::drawSpray() {
  const Ocean& ocean = shading_.ocean;
  const glm::vec2 breeze = shading_.scene.wind * static_cast<float>(0.35 * ocean.seaState().wind);
  for (const Spray::Puff& puff : ocean.spray().puffs()) {
    const auto age = static_cast<float>((ocean.seaTime() - puff.birth) / Spray::kLife);
    const float random = glm::fract(puff.velocity.y * 91);
    if (age >= 1 || (random > 0.55F && shading_.quality() == core::Quality::Low)) continue;
    const glm::dvec3 place = puff.placeAt(ocean.seaTime(), {breeze.x, 0, breeze.y});
    if (place.y < puff.place.y - 0.5 - puff.size) continue;  // It has fallen back in.
    spray_.add({shading_.sight.local(place), {puff.size * (0.6F + 2.2F * age), age, random}});
  }
  const core::Camera& camera = shading_.sight.camera;
  gfx::apply({.blend = gfx::Blend::Over, .depth = gfx::Depth::Test});
  shading_.use("ocean/spray.vert", "ocean/spray.frag", shading_.common & kFlash)
      .set("uLens", glm::vec2{1 / camera.aspect, 1} / std::tan(camera.fieldOfView / 2));
  spray_.draw();
}

void Renderer::draw(gfx::Surface surface, const Extension& extension) {
  shading_.update(surface.size, extension);
  sky_.prepare();
  sea_.prepare();
  solids_.prepare();

  const core::Values& values = shading_.values();
  const bool finished = (shading_.common & kView) == 0;
  const bool under = (shading_.common & kUnder) != 0;
  const bool detailed = finished && shading_.quality() != core::Quality::Low;
  SeaPass::Inputs inputs{.size = surface.size, .ripples = extension.ripples};
  if (detailed && !under && values.flag("reflection")) {
    inputs.reflection = &drawOffscreen(reflection_, surface.size, kMirrored);
    glm::mat4 mirrored = shading_.sight.viewProjection;
    mirrored[1] = -mirrored[1];
    if (extension.painter != nullptr)
      extension.painter->drawReflected(shading_.sight, mirrored, reflection_->surface());
  }
  if (detailed && !under && values.flag("refraction") && solids_.anyBodies()) {
    inputs.refraction = &drawOffscreen(refraction_, surface.size, kSunken);
  }

  const bool smooth = finished && shading_.quality() == core::Quality::High;
  if (!smooth) multisampled_.reset();
  const gfx::Surface canvas =
      smooth ? gfx::ensure(multisampled_, shading_.device, {{surface.size}, true, 4}).surface() : surface;
  // Front to back.
  gfx::begin({canvas, glm::vec4{0, 0, 0, 1}, true});
  solids_.draw(0);
  sea_.draw(inputs);
  solids_.drawFarIsland();
  if (finished || values.choice<View>("view") < View::Mask) sky_.draw(extension.veil);
  if (finished && !under) {
    solids_.drawLines();
    drawSpray();
  }
  if (detailed && under) sky_.drawShafts();
  if (finished && extension.painter != nullptr) extension.painter->draw(shading_.sight, canvas);
  if (!smooth) return;

  multisampled_->resolve();
  gfx::begin({.surface = surface});
  shading_.use("lib/fullscreen.vert", "ocean/copy.frag").set("uPicture", multisampled_->texture());
  gfx::drawFullscreen();
}

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Ocean& ocean) {
  return std::make_unique<Renderer>(device, ocean);
}

}  // namespace squall::effects::ocean
