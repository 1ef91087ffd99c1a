#include "gfx/pass.hpp"

#include <utility>

namespace squall::gfx {
namespace {

State applied;  // What the context has, so that calls which would change nothing are not made.

void enable(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

void setBlend(Blend blend) {
  enable(GL_BLEND, blend != Blend::None);
  if (blend != Blend::None) glBlendEquation(blend == Blend::Max ? GL_MAX : GL_FUNC_ADD);
  switch (blend) {
    case Blend::Over: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::Add: glBlendFunc(GL_ONE, GL_ONE); break;
    case Blend::Screen: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR); break;
    default: break;
  }
}

void drawBare(GLenum primitive, int vertices, int instances = 1) {
  if (Rehearsal::underway()) return;
  glBindVertexArray(0);
  glDrawArraysInstanced(primitive, 0, vertices, instances);
}

}  // namespace

void begin(const Pass& pass) {
  if (Rehearsal::underway()) return;
  glBindFramebuffer(GL_FRAMEBUFFER, pass.surface.framebuffer);
  glViewport(0, 0, pass.surface.size.x, pass.surface.size.y);
  GLbitfield buffers = 0;
  if (const auto color = pass.clearColor) {
    glClearColor(color->r, color->g, color->b, color->a);
    buffers |= GL_COLOR_BUFFER_BIT;
  }
  if (pass.clearDepth) {
    apply({});  // Lets depth be written.
    buffers |= GL_DEPTH_BUFFER_BIT;
  }
  if (buffers != 0) glClear(buffers);
  apply(pass.state);
}

void apply(State state) {
  const State before = std::exchange(applied, state);
  if (state.blend != before.blend) setBlend(state.blend);
  if (state.depth != before.depth) {
    enable(GL_DEPTH_TEST, state.depth != Depth::Off);
    glDepthMask(state.depth == Depth::Test ? GL_FALSE : GL_TRUE);
  }
  if (state.cull != before.cull) {
    enable(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
  }
}

void resetState() {
  applied = {};
  glDepthFunc(GL_LEQUAL);
}

void drawFullscreen() { drawBare(GL_TRIANGLES, 3); }

void drawQuads(int count) { drawStrips(1, count); }

void drawSprites(int count) { drawBare(GL_TRIANGLES, 6 * count); }

void drawStrips(int columns, int rows) { drawBare(GL_TRIANGLE_STRIP, 2 * columns + 2, rows); }

}  // namespace squall::gfx
