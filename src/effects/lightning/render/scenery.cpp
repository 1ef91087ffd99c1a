#include "effects/lightning/render/scenery.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "gfx/pass.hpp"
#include "sim/patterns.hpp"

namespace squall::effects::lightning {
namespace {

// By Form: the sky has no caster, so its place holds the targets' model.
struct Model {
  const char* define;
  glm::vec3 extent;  // Half the width, and the reach below and above the node, over the node's height.
};
constexpr std::array kModels{Model{"CASTER", {0.36F, 1.22F, 0.42F}}, Model{"CRYSTAL", {0.34F, 1.22F, 0.38F}},
                             Model{"COIL", {0.4F, 1.26F, 0.32F}}, Model{"GLOBE", {0.66F, 1.3F, 0.66F}}};
constexpr int kCrystal = 1;

}  // namespace

Scenery::Scenery(gfx::Device& device)
    : device_{device},
      stageProgram_{device, {.fragment = "lightning/stage.frag"}},
      spriteProgram_{device, {"lightning/sprite.vert", "lightning/sprite.frag"}},
      noise_{{sim::stonePattern().size, gfx::Format::Rgb10a2, gfx::Wrap::Repeat}, sim::stonePattern().texels.data()} {}

void Scenery::bakeSprite(Sprite& sprite, int model, float pitch, int height) {
  const glm::vec3 extent = kModels[model].extent;
  const glm::ivec2 size{static_cast<float>(height) * 2 * extent.x / (extent.y + extent.z), height};
  if (sprite.model == model && sprite.pitch == pitch && sprite.target->texture().size() == size) return;
  if (sprite.model != model) {
    sprite.program.emplace(
        device_, gfx::Program::Description{.fragment = "lightning/prop.frag", .defines = kModels[model].define});
  }
  sprite.model = model;
  sprite.pitch = pitch;
  gfx::ensure(sprite.target, device_, {.color = {.size = size, .filter = gfx::Filter::NearestMip}});
  gfx::begin({.surface = sprite.target->surface()});
  sprite.program->use().set("uNoise", noise_).set("uExtent", extent).set("uPitch", glm::radians(pitch));
  gfx::drawFullscreen();
  sprite.target->texture().generateMipmaps();
}

void Scenery::bake(const Arena& arena, glm::ivec2 size) {
  const core::Camera& camera = arena.camera();
  const float distance = glm::distance(camera.eye, camera.target);
  for (int i = arena.firstShown(); i < std::min<int>(2, arena.nodes().size()); ++i) {
    const float height = arena.nodes()[i].y;
    // A little finer than the prop appears in the middle of the stage.
    const float pixels = static_cast<float>(size.y) * 2.2F * height / (distance * camera.fieldOfView);
    const float pitch = arena.pitch() + glm::degrees(std::atan((camera.target.y - 0.6F * height) / distance));
    bakeSprite(sprites_[i], i == 0 ? static_cast<int>(arena.form()) : kCrystal, pitch,
               std::clamp(static_cast<int>(pixels), 32, 2048));
  }

  const bool sameView = bare_ && stage().size() == size && bakedView_ == camera.viewProjection();
  if (sameView && dressedActive_ == arena.active() && std::ranges::equal(dressedNodes_, arena.nodes())) return;
  if (!sameView) bakeStage(camera, size);
  dress(arena);
}

void Scenery::bakeStage(const core::Camera& camera, glm::ivec2 size) {
  gfx::ensure(dressed_, device_, {.color = {size}});
  bakedView_ = camera.viewProjection();
  gfx::begin({.surface = gfx::ensure(bare_, device_, {.color = {size}}).surface()});
  stageProgram_.use().set("uNoise", noise_).set("uEye", camera.eye).set("uClipToRay", camera.clipToRay());
  stageProgram_.set("uPixel", camera.fieldOfView / static_cast<float>(size.y));
  gfx::drawFullscreen();
}

void Scenery::dress(const Arena& arena) {
  const core::Camera& camera = arena.camera();
  const auto nodes = arena.nodes();
  const auto depth = [&](int node) { return -glm::dot(nodes[node], camera.target - camera.eye); };
  order_.clear();
  for (int i = arena.firstShown(); i < std::ssize(nodes); ++i) {
    order_.insert(std::ranges::upper_bound(order_, depth(i), {}, depth), i);
  }

  dressedNodes_.assign(nodes.begin(), nodes.end());
  dressedActive_ = arena.active();
  stage().copyFrom(bare_->surface().framebuffer);
  gfx::begin({.surface = dressed_->surface(), .state = {.blend = gfx::Blend::Over}});
  spriteProgram_.use().set("uViewProjection", camera.viewProjection());
  // From back to front, so the caster parts the targets into two batches.
  for (const int node : order_) {
    if (node == 0) flush(sprites_[1]);
    for (const int state : {1, node == arena.active() ? 2 : 0}) quads_.add({nodes[node], state});
    if (node == 0) flush(sprites_[0]);
  }
  flush(sprites_[1]);
}

void Scenery::flush(const Sprite& sprite) {
  if (quads_.empty()) return;
  spriteProgram_.set("uSprite", sprite.target->texture())
      .set("uExtent", glm::vec4{kModels[sprite.model].extent, std::cos(glm::radians(sprite.pitch))});
  quads_.draw();
}

}  // namespace squall::effects::lightning
