#include "render/renderer.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace squall::render {
namespace {

constexpr float kGrabScale = 0.25F;  // What reads the grab is out of focus.

}  // namespace

void Frame::addLamp(const sim::Lamp& lamp) {
  if (lights.lampCount == blocks::MAX_LAMPS) return;
  const glm::vec3 along = lamp.to - lamp.from;
  lights.lampStarts[lights.lampCount] = {lamp.from, lamp.power};
  lights.lampRuns[lights.lampCount++] = {along, 1 / (glm::dot(along, along) + 1e-3F)};
}

Renderer::Renderer(gfx::Device& device, const Tier& tier, const ViewInfo& info, const core::Effect& effect,
                   bool teaching)
    : setup_{device, tier, info.look, teaching}, view_{info.create(setup_, effect)}, post_{setup_} {}

void Renderer::compose(const Request& request) {
  frame_.size = request.canvas.size;
  frame_.size = frame_.scaled(request.scale);
  frame_.pixelRatio = request.pixelRatio * request.scale;
  frame_.keepsBakes = request.keepsBakes;
  frame_.pictures = request.pictures;
  frame_.lights = {};
  frame_.mirrors = frame_.transparent = false;
  frame_.first_ = nullptr;
  frame_.layers_.clear();
  frame_.afterGrab_.clear();
  view_->compose(frame_);

  const core::Camera& camera = frame_.camera;
  const glm::vec2 size{frame_.size};
  setup_.device.set(frame_.lights);
  setup_.device.set(blocks::Camera{.viewProjection = camera.viewProjection(),
                                   .clipToRay = glm::mat4{camera.clipToRay()},
                                   .eye = camera.eye,
                                   .pixelAngle = 2 * std::tan(camera.fieldOfView / 2) / size.y,
                                   .size = size,
                                   .near = camera.near});
}

// The target is cleared even when nothing is mirrored, because the water reads it either way.
void Renderer::drawMirror() {
  const glm::ivec2 size = frame_.mirrors ? frame_.scaled(setup_.tier.mirrorScale) : glm::ivec2{1};
  const gfx::Target& mirror = gfx::ensure(mirror_, setup_.device, {{size, setup_.lightFormat()}, true});
  setup_.device.begin({mirror.surface(), glm::vec4{0}, true});
  if (frame_.mirrors) {
    for (Layer* layer : frame_.layers_) layer->drawMirrored(frame_);
  }
  mirror.finish();
  setup_.device.set("uMirror", mirror.texture());
}

void Renderer::drawAfterGrab(gfx::Surface picture) {
  const gfx::Target& grab = gfx::ensure(grab_, setup_.device, {{frame_.scaled(kGrabScale), setup_.lightFormat()}});
  gfx::blit(picture, grab.surface(), gfx::Filter::Linear);
  setup_.device.set("uGrab", grab.texture());
  setup_.device.begin({picture});
  for (Layer* layer : frame_.afterGrab_) layer->draw(frame_);
}

void Renderer::draw(const Request& request) {
  gfx::Device& device = setup_.device;
  const bool solid = setup_.look.solid;
  compose(request);
  if (frame_.first_ != nullptr) frame_.first_->prepare(frame_);
  for (Layer* layer : frame_.layers_) {
    if (layer != frame_.first_) layer->prepare(frame_);
  }
  if (solid && setup_.tier.mirrorScale > 0) drawMirror();

  if (setup_.direct() && frame_.size == request.canvas.size) {
    picture_.reset();
  } else {
    gfx::ensure(picture_, device, {{frame_.size, setup_.lightFormat()}, solid, solid ? setup_.tier.samples : 1});
  }
  device.begin({picture_ ? picture_->surface() : request.canvas, glm::vec4{0, 0, 0, frame_.transparent ? 0 : 1}, true});
  for (Layer* layer : frame_.layers_) layer->draw(frame_);
  picture_ ? picture_->finish() : gfx::discardDepth(request.canvas);
  if (!frame_.afterGrab_.empty()) drawAfterGrab(picture_ ? picture_->resolved() : request.canvas);
  if (picture_) post_.draw(picture_->texture(), request.canvas);
}

}  // namespace squall::render
