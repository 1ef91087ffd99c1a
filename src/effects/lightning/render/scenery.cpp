#include "effects/lightning/render/scenery.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "render/blocks.hpp"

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

Scenery::Scenery(const render::Setup& setup, Form form)
    : setup_{setup},
      device_{setup.device},
      stage_{setup.pipeline({.fragment = "art/lightning/stage.frag"})},
      sprite_{setup.pipeline({"art/lightning/sprite.vert", "art/lightning/sprite.frag", "", {gfx::Blend::Over}})} {
  for (int i = 0; const Model& model : kModels) {
    const bool shown = i == std::to_underlying(form) || (i == kCrystal && form == Form::Chain);
    models_.push_back(
        setup.pipeline({.fragment = "art/lightning/prop.frag", .defines = model.define, .spare = !shown}));
    ++i;
  }
}

void Scenery::bakeSprite(Sprite& sprite, int model, float pitch, int height) {
  const glm::vec3 extent = kModels[model].extent;
  const glm::ivec2 size{static_cast<float>(height) * 2 * extent.x / (extent.y + extent.z), height};
  if (sprite.model == model && sprite.pitch == pitch && sprite.target->texture().size() == size) return;
  sprite.model = model;
  sprite.pitch = pitch;
  gfx::ensure(sprite.target, device_, {.color = {.size = size, .filter = gfx::Filter::NearestMip}});
  device_.begin({sprite.target->surface()});
  device_.set(blocks::Prop{extent, glm::radians(pitch)});
  models_[model].drawFullscreen();
  sprite.target->texture().generateMipmaps();
}

void Scenery::bake(const Arena& arena, glm::ivec2 size) {
  const core::Camera& camera = arena.camera();
  if (!noise_) noise_ = setup_.upload(sim::stonePattern());
  device_.set("uStone", *noise_);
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
  gfx::ensure(dressed_, device_, {.color = {.size = size, .filter = gfx::Filter::Nearest}});
  bakedView_ = camera.viewProjection();
  device_.begin({gfx::ensure(bare_, device_, {.color = {size}}).surface()});
  stage_.drawFullscreen();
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
  device_.begin({dressed_->surface()});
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
  device_.set("uSprite", sprite.target->texture());
  device_.set(blocks::Prop{kModels[sprite.model].extent, glm::radians(sprite.pitch)});
  quads_.draw(sprite_);
}

}  // namespace squall::effects::lightning
