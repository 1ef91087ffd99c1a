#include "app/readback.hpp"

#include <emscripten.h>

namespace squall::app {
namespace {

// Emscripten never reuses a fence's name, so glFenceSync() in every frame would grow its tables without end.
// clang-format off
EM_JS_DEPS(squall_readback, "$GL");

EM_JS(void, fence, (GLuint buffer), {
  GL.buffers[buffer].fence = GLctx.fenceSync(GLctx.SYNC_GPU_COMMANDS_COMPLETE, 0);
});

EM_JS(bool, readIfArrived, (GLuint buffer, void* bytes, size_t size), {
  const source = GL.buffers[buffer];
  if (!source.fence || GLctx.getSyncParameter(source.fence, GLctx.SYNC_STATUS) != GLctx.SIGNALED) return false;
  GLctx.deleteSync(source.fence);
  GLctx.bindBuffer(GLctx.PIXEL_PACK_BUFFER, source);
  GLctx.getBufferSubData(GLctx.PIXEL_PACK_BUFFER, 0, HEAPU8, bytes, size);
  GLctx.bindBuffer(GLctx.PIXEL_PACK_BUFFER, null);
  return true;
});
// clang-format on

}  // namespace

Readback::Readback(gfx::Device& device, glm::ivec2 size)
    : target_{device, {.label = "readback", .color = {size}}}, pixels_(size.x * size.y) {}

bool Readback::request(gfx::Surface from, float tag) {
  if (requested_ - taken_ == slots_.size()) return false;
  Slot& slot = slots_[requested_++ % slots_.size()];
  const gfx::Surface small = target_.surface();
  gfx::blit(from, small);
  glBindFramebuffer(GL_FRAMEBUFFER, small.framebuffer);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, slot.buffer.name());
  // Without fresh storage, Chromium warns that the last copy was never read.
  glBufferData(GL_PIXEL_PACK_BUFFER, std::span{pixels_}.size_bytes(), nullptr, GL_STREAM_READ);
  glReadPixels(0, 0, small.size.x, small.size.y, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  fence(slot.buffer.name());
  slot.tag = tag;
  return true;
}

std::optional<Readback::Copy> Readback::take() {
  const Slot& slot = slots_[taken_ % slots_.size()];
  if (taken_ == requested_ || !readIfArrived(slot.buffer.name(), pixels_.data(), std::span{pixels_}.size_bytes())) {
    return std::nullopt;
  }
  ++taken_;
  return Copy{pixels_, slot.tag};
}

}  // namespace squall::app
