#include "app/graphics.hpp"

#include "effects/views.hpp"

namespace squall::app {

bool Graphics::begin(const core::Scene& scene) {
  const Key key{scene.generation(), scene.values().integer("view") != 0, scene.quality(), shaderRevision_};
  if (current_.renderer && current_.key == key) {
    next_ = {};
    return false;
  }
  const bool serves = (scene.isAutoQuality() || current_.key.quality == key.quality) &&
                      current_.key.generation == key.generation && current_.key.teaching == key.teaching;
  if (!serves) current_ = {};
  if (!next_.renderer || next_.key != key) {
    next_ = {key,
             std::make_unique<render::Renderer>(device_, render::tierOf(key.quality), *effects::viewOf(scene.info()),
                                                scene.effectSoFar(), key.teaching)};
    glFlush();
  }
  return true;
}

bool Graphics::prepare(const core::Scene& scene) {
  if (begin(scene) && device_.programs().ready()) current_ = std::exchange(next_, {});
  return current_.renderer != nullptr;
}

void Graphics::reloadShaders(bool smooth) {
  ++shaderRevision_;
  next_ = {};
  // Every edit makes new programs, so those of earlier ones have to go.
  if (smooth) device_.programs().forgetUnused();
  if (!smooth) current_ = {};
  device_.forgetFailure();
}

void Graphics::setOffscreen(bool offscreen) {
  offscreen_ = offscreen;
  if (!offscreen) target_.reset();
}

void Graphics::draw(core::Scene& scene, glm::ivec2 size, float pixelRatio, float scale, float seconds) {
  scene.effect();                                            // Finishes any replay,
  if (!prepare(scene)) current_ = std::exchange(next_, {});  // and drawing waits for any shader.
  const auto& [picture, noise] = pictures_;
  const gfx::Surface canvas =
      offscreen_ ? gfx::ensure(target_, device_, {{size}, true}).surface() : gfx::Surface{.size = size};
  current_.renderer->draw(
      {.canvas = canvas,
       .pixelRatio = pixelRatio,
       .scale = scale,
       .keepsBakes = scene.isAutoQuality(),
       .pictures = {picture ? &*picture : nullptr, noise ? &*noise : nullptr, pictureRevision_, framing_}});
  // The first frame does not wait for the guard's shaders, and has nothing before it to flash against.
  current_.hasDrawn = true;
  if (std::exchange(hasShown_, true) && seconds > 0)
    guard_.apply(canvas, pixelRatio, seconds, current_.renderer->transparent());
  device_.programs().compileAhead();
  glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
}

void Graphics::beginPicture(PictureSlot slot, glm::ivec2 size) {
  auto& texture = pictures_[static_cast<size_t>(slot)];
  ++pictureRevision_;
  if (texture && texture->size() == size) return texture->bindForEditing();  // The next frame of a video.
  texture.reset();
  if (size.x == 0) return;
  const gfx::Wrap wrap = slot == PictureSlot::Noise ? gfx::Wrap::Repeat : gfx::Wrap::Mirror;
  texture.emplace(gfx::Texture::Description{.size = size, .wrap = wrap, .filter = gfx::Filter::NearestMip});
}

void Graphics::endPicture(PictureSlot slot) const {
  if (const auto& texture = pictures_[static_cast<size_t>(slot)]) texture->generateMipmaps();
}

void Graphics::framePicture(const render::Framing& framing) {
  if (framing != std::exchange(framing_, framing)) ++pictureRevision_;
}

}  // namespace squall::app
