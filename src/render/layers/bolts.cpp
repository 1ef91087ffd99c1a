#include "render/layers/bolts.hpp"

#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace squall::render {
namespace {

// How far a strip reaches to each side, in radii of the core: around a core, and in place of one.
constexpr float kLooseSpread = 22;
constexpr float kBareSpread = 12;
constexpr float kLooseSpacing = 0.8F;  // Of its points, in half widths.

// Capsules overlap at their joints, where the greater of the two hides the seam that their sum would show.
gfx::Pipeline ribbon(const Setup& setup, std::string_view fragment, gfx::Blend blend, bool spare = false) {
  const gfx::Depth depth = setup.look.solid ? gfx::Depth::Test : gfx::Depth::Off;
  return setup.pipeline({"passes/bolt/ribbon.vert", fragment, "", {blend, depth}, spare});
}

}  // namespace

glm::vec3 Bolts::Style::color() const {
  // A little white keeps a pure blue, which the eye finds dark, from having to be absurdly strong.
  const glm::vec3 light = tint * tint + (0.02F * tint.b * tint.b + 1e-4F);
  return light / glm::dot(light, {0.2126F, 0.7152F, 0.0722F});
}

blocks::Bolt Bolts::Style::block(float glowSpread, float glowLevel) const {
  // The four frames are the texture's channels, and neighbours cross-fade.
  const glm::vec4 apart = glm::abs(glm::vec4{0, 1, 2, 3} - frame);
  return {.color = color(),
          .strip = strip,
          .frames = glm::max(1.0F - glm::min(apart, 4.0F - apart), 0.0F),
          .scroll = scroll,
          .bare = core ? 0.0F : 1.0F,
          .glowSpread = glowSpread,
          .glowLevel = glowLevel};
}

std::span<const sim::Ribbons::Vertex> Bolts::Style::strips(sim::Ribbons& ribbons) const {
  return core ? ribbons.strips(kLooseSpread, kLooseSpacing) : ribbons.strips(kBareSpread, 0);
}

Bolts::Bolts(const Setup& setup)
    : Layer{setup},
      core_{ribbon(setup, "passes/bolt/core.frag", gfx::Blend::Max)},
      strip_{ribbon(setup, "passes/bolt/strip.frag", setup.lightBlend(), setup.look.solid)},
      glow_{ribbon(setup, "passes/bolt/glow.frag", gfx::Blend::Max, setup.look.solid)} {}

void Bolts::project(const Frame& frame, bool mirrored, float scale) {
  const glm::mat4 matrix = glm::scale(frame.camera.viewProjection(), {1, mirrored ? -1 : 1, 1});
  ribbons_.project(strands, matrix, glm::vec2{frame.size} * scale);
}

void Bolts::submit(const gfx::Pipeline& pipeline, std::span<const sim::Ribbons::Vertex> vertices) {
  if (vertices.empty()) return;
  mesh_.setVertices(vertices);
  mesh_.setIndices(ribbons_.indices(vertices.size() / 4));
  pipeline.draw(mesh_);
}

void Bolts::drawMirrored(const Frame& frame) {
  project(frame, true, setup_.tier.mirrorScale);
  device_.set(style.block());
  submit(core_, ribbons_.cores());
}

void Bolts::draw(const Frame& frame) {
  project(frame, false);
  device_.set(style.block());
  if (style.strip > 0) {
    if (!flipbook_) flipbook_ = setup_.upload(sim::plasmaPattern(), gfx::Filter::NearestMip);
    device_.set("uFlipbook", *flipbook_);
    submit(strip_, style.strips(ribbons_));
  }
  if (style.core) submit(core_, ribbons_.cores());
}

void Bolts::drawGlow(const Frame& frame, bool mirrored, float spread, float level) {
  project(frame, mirrored);
  device_.set(style.block(spread, level));
  submit(glow_, ribbons_.glows(spread));
}

}  // namespace squall::render
