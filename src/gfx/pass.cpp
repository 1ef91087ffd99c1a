#include "gfx/pass.hpp"

namespace squall::gfx {
namespace {

void enable(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

void drawBare(GLenum primitive, int vertices, int instances = 1) {
  if (Rehearsal::underway()) return;
  glBindVertexArray(0);
  glDrawArraysInstanced(primitive, 0, vertices, instances);
}

}  // namespace

void begin(const Pass& pass) {
  glBindFramebuffer(GL_FRAMEBUFFER, pass.surface.framebuffer);
  glViewport(0, 0, pass.surface.size.x, pass.surface.size.y);
  GLbitfield buffers = 0;
  if (const auto color = pass.clearColor) {
    glClearColor(color->r, color->g, color->b, color->a);
    buffers |= GL_COLOR_BUFFER_BIT;
  }
  if (pass.clearDepth) {
    glDepthMask(GL_TRUE);
    buffers |= GL_DEPTH_BUFFER_BIT;
  }
  if (buffers != 0) glClear(buffers);
  apply(pass.state);
}

void apply(State state) {
  enable(GL_BLEND, state.blend != Blend::None);
  if (state.blend != Blend::None) glBlendEquation(state.blend == Blend::Max ? GL_MAX : GL_FUNC_ADD);
  switch (state.blend) {
    case Blend::Over: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::Add: glBlendFunc(GL_ONE, GL_ONE); break;
    case Blend::Screen: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR); break;
    case Blend::Multiply: glBlendFunc(GL_DST_COLOR, GL_ZERO); break;
    default: break;
  }
  enable(GL_DEPTH_TEST, state.depth != Depth::Off);
  if (state.depth != Depth::Off) {
    glDepthFunc(GL_LEQUAL);
    glDepthMask(state.depth == Depth::TestAndWrite ? GL_TRUE : GL_FALSE);
  }
  enable(GL_CULL_FACE, state.cull != Cull::None);
  if (state.cull != Cull::None) glCullFace(state.cull == Cull::Back ? GL_BACK : GL_FRONT);
}

void drawFullscreen() { drawBare(GL_TRIANGLES, 3); }

void drawQuads(int count) { drawStrips(1, count); }

void drawSprites(int count) { drawBare(GL_TRIANGLES, 6 * count); }

void drawStrips(int columns, int rows) { drawBare(GL_TRIANGLE_STRIP, 2 * columns + 2, rows); }

}  // namespace squall::gfx
