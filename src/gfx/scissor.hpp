#pragma once

#include <GLES3/gl3.h>

#include <glm/vec2.hpp>

namespace squall::gfx {

// Runs `draw` on only the pixels from `low` up to `high`, counted from the bottom left. Not at all if there are none.
template <class Draw>
void within(glm::ivec2 low, glm::ivec2 high, const Draw& draw) {
  if (high.x <= low.x || high.y <= low.y) return;
  glEnable(GL_SCISSOR_TEST);
  glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
  draw();
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace squall::gfx
