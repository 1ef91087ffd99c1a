#include "gfx/grab_pass.hpp"

#include "gfx/pass.hpp"

namespace squall::gfx {

Frame GrabPass::begin(const Frame& frame) {
  Frame behind = frame;
  behind.surface = ensure(target_, device_, {.color = {frame.surface.size}}).surface();
  return behind;
}

void GrabPass::show(const Frame& frame) {
  gfx::begin({.surface = frame.surface});
  copy_.use().set("uGrab", texture());
  drawFullscreen();
}

void GrabPass::takeSmall(const Frame& frame) {
  const glm::ivec2 size = (frame.surface.size + 3) / 4;
  blit(frame.surface, ensure(target_, device_, {.color = {size}}).surface(), Filter::Linear);
}

}  // namespace squall::gfx
