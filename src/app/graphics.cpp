#include "app/graphics.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "effects/renderers.hpp"
#include "gfx/pass.hpp"

namespace squall::app {

bool Graphics::prepared(const core::Scene& scene) const {
  return follows(scene) && std::ranges::count(rehearsed_, std::pair{&scene.info(), scene.quality()}) > 0;
}

void Graphics::prepare(const core::Scene& scene) { follows(scene) ? rehearse(scene) : follow(scene); }

void Graphics::follow(const core::Scene& scene) {
  renderer_.reset();
  renderer_ = effects::createRenderer(scene.info().name, device_, scene.effectSoFar());
  generation_ = scene.generation();
  hasDrawn_ = false;
}

void Graphics::rehearse(const core::Scene& scene) {
  rehearsed_.emplace_back(&scene.info(), scene.quality());
  const gfx::Rehearsal rehearsal;
  effects::createRenderer(scene.info().name, device_, scene.effectSoFar())->draw({.surface = {.size = {64, 36}}});
  // The first frame does not need these, so it waits for them only where they cost it nothing.
  if (device_.shaders().parallel()) guard_.rehearse();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glFlush();
}

void Graphics::draw(core::Scene& scene, gfx::Surface canvas, float pixelRatio, float scale) {
  scene.effect();  // Finishes any replay.
  if (!follows(scene)) follow(scene);

  // The browser owes the canvas this clear anyway. Chromium would put it off until the first draw call, after a blit.
  gfx::begin({.surface = canvas, .clearColor = glm::vec4{0}, .clearDepth = true});
  const auto& [picture, noise] = pictures_;
  gfx::Frame frame{.surface = canvas,
                   .pixelRatio = pixelRatio * scale,
                   .picture = picture ? &*picture : nullptr,
                   .noise = noise ? &*noise : nullptr,
                   .pictureRevision = pictureRevision_};
  if (scale < 1) {
    const glm::ivec2 reduced = glm::max(glm::ivec2{glm::vec2{canvas.size} * scale + 0.5F}, 1);
    frame.surface = gfx::ensure(reduced_, device_, {.color = {reduced}, .depth = true}).surface();
  }
  renderer_->draw(frame);
  hasDrawn_ = true;
  if (scale == 1) return;
  // Software renderers, which need this most, stretch with a shader faster than with a blit.
  gfx::begin({.surface = canvas});
  stretch_.use().set("uPicture", reduced_->texture()).set("uCover", glm::vec2{1});
  gfx::drawFullscreen();
}

void Graphics::drawFrame(core::Scene& scene, glm::ivec2 size, float pixelRatio, float scale, float seconds) {
  draw(scene, guard_.begin({.size = size}, seconds), pixelRatio, scale);
  guard_.end({.size = size}, pixelRatio, seconds);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Graphics::drawAgain(core::Scene& scene, glm::ivec2 size, float pixelRatio) {
  if (scene.paused() || !guard_.repeat({.size = size})) draw(scene, {.size = size}, pixelRatio, 1);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Graphics::beginPicture(PictureSlot slot, glm::ivec2 size) {
  auto& texture = pictures_[static_cast<size_t>(slot)];
  texture.reset();
  ++pictureRevision_;
  if (size.x == 0) return;
  const gfx::Wrap wrap = slot == PictureSlot::Noise ? gfx::Wrap::Repeat : gfx::Wrap::Mirror;
  texture.emplace(gfx::Texture::Description{.size = size, .wrap = wrap, .filter = gfx::Filter::NearestMip});
}

void Graphics::endPicture(PictureSlot slot) const {
  if (const auto& texture = pictures_[static_cast<size_t>(slot)]) texture->generateMipmaps();
}

}  // namespace squall::app
