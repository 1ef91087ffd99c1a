#include "effects/ripple/render/caustics.hpp"

#include "gfx/pass.hpp"

namespace squall::effects::ripple {

Caustics::Caustics(gfx::Device& device)
    : device_{device},
      gather_{device, {.vertex = "ripple/caustics_gather.vert", .fragment = "ripple/caustics_gather.frag"}},
      scatter_{device, {.vertex = "ripple/caustics_scatter.vert", .fragment = "ripple/caustics_scatter.frag"}} {}

const gfx::Texture& Caustics::draw(const gfx::Texture& surface, glm::ivec2 cells, glm::vec2 bend, glm::vec4 region,
                                   core::Quality quality) {
  const bool scatter = quality == core::Quality::High;
  const gfx::Target& target =
      gfx::ensure(target_, device_, {.color = {.size = cells * (scatter ? 4 : 2), .format = gfx::Format::R8}});
  if (scatter) {
    gfx::begin({.surface = target.surface(), .clearColor = glm::vec4{0}, .state = {.blend = gfx::Blend::Add}});
    scatter_.use().set("uSurface", surface).set("uBend", bend).set("uCells", glm::vec2{cells});
    gfx::drawStrips(cells.x, cells.y);
  } else {
    gfx::begin({.surface = target.surface(), .clearColor = glm::vec4{0.25F}});
    gather_.use().set("uRegion", region).set("uSurface", surface).set("uBend", bend);
    gfx::drawQuads(1);
  }
  return target.texture();
}

}  // namespace squall::effects::ripple
