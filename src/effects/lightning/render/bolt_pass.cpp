#include "effects/lightning/render/bolt_pass.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "sim/patterns.hpp"

namespace squall::effects::lightning {
namespace {

// In core radii: how far each kind of strip reaches to each side, and how much of a trunk is bright enough to flash.
constexpr float kLooseSpread = 22;
constexpr float kBareSpread = 12;
constexpr float kCoreWidth = 8;
constexpr float kStripWidth = 4;

}  // namespace

BoltPass::BoltPass(gfx::Device& device)
    : flipbook_{{sim::plasmaPattern().size, gfx::Format::Rgba8, gfx::Wrap::Repeat, gfx::Filter::NearestMip},
                sim::plasmaPattern().texels.data()},
      core_{device, {"lightning/ribbon.vert", "lightning/core.frag"}},
      strip_{device, {"lightning/ribbon.vert", "lightning/strip.frag"}},
      glow_{device, {"lightning/ribbon.vert", "lightning/glow.frag"}},
      mesh_{{.vertex = {3, 4, 1}}} {}

void BoltPass::prepare(const sim::Strands& strands, const sim::Ribbons::View& view, const BoltLook& look) {
  look_ = look;
  ribbons_.project(strands, view, (look.core ? kCoreWidth : kCoreWidth / 2) + kStripWidth * look.strip);
}

void BoltPass::submit(std::span<const sim::Ribbons::Vertex> vertices) {
  if (vertices.empty()) return;
  mesh_.setVertices(vertices);
  mesh_.setIndices(ribbons_.indices(vertices.size() / 4));
  mesh_.draw();
}

void BoltPass::draw(gfx::Depth depth) {
  const glm::vec3 hue = glm::sqrt(sim::faint(look_.color));
  if (look_.strip > 0) {
    // The four frames are the texture's channels, and neighbours cross-fade.
    const glm::vec4 apart = glm::abs(glm::vec4{0, 1, 2, 3} - look_.frame);
    gfx::apply({.blend = gfx::Blend::Add, .depth = depth});
    strip_.use()
        .set("uFlipbook", flipbook_)
        .set("uChannels", glm::max(1.0F - glm::min(apart, 4.0F - apart), 0.0F))
        .set("uStyle", glm::vec3{look_.scroll, look_.strip, look_.core ? 0 : 1})
        .set("uHue", hue);
    submit(look_.core ? ribbons_.strips(kLooseSpread, 0.8F) : ribbons_.strips(kBareSpread, 0));
  }
  if (look_.core) {
    gfx::apply({.blend = gfx::Blend::Max, .depth = depth});
    core_.use().set("uHue", hue);
    submit(ribbons_.cores());
  }
}

void BoltPass::drawGlow(glm::vec4 channels, float spread, gfx::Depth depth) {
  gfx::apply({.blend = gfx::Blend::Max, .depth = depth});
  glow_.use().set("uChannels", channels).set("uStyle", glm::vec3{spread});
  submit(ribbons_.glows(spread));
}

}  // namespace squall::effects::lightning
