#include "gfx/target.hpp"

#include <algorithm>
#include <array>

namespace squall::gfx {
namespace {

void attach(const RenderbufferHandle& buffer, GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
}

}  // namespace

Target::Target(Device& device, const Description& description) : texture_{description.color} {
  const glm::ivec2 size = texture_.size();
  const int samples = description.samples > 1 ? std::min(description.samples, device.caps().maxSamples) : 0;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  if (samples > 0) {
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.emplace().name());
    attach(samples_.emplace(), GL_COLOR_ATTACHMENT0, texture_.internalFormat(), size, samples);
  }
  if (description.depth) attach(depth_.emplace(), GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
}

Surface Target::surface() const {
  return {multisampled_ ? multisampled_->name() : framebuffer_.name(), texture_.size()};
}

void Target::finish() const {
  constexpr std::array<GLenum, 2> kScratch{GL_DEPTH_ATTACHMENT, GL_COLOR_ATTACHMENT0};
  if (multisampled_) blit(surface(), resolved(), Filter::Nearest);
  if (multisampled_ || depth_) glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, multisampled_ ? 2 : 1, kScratch.data());
}

Target& ensure(std::optional<Target>& target, Device& device, const Target::Description& description) {
  if (!target || target->texture().size() != description.color.size) return target.emplace(device, description);
  return *target;
}

void discardDepth(Surface canvas) {
  const GLenum depth = canvas.framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
  glInvalidateFramebuffer(GL_FRAMEBUFFER, 1, &depth);
}

void blit(Surface from, Surface to, Filter filter) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
  glBlitFramebuffer(0, 0, from.size.x, from.size.y, 0, 0, to.size.x, to.size.y, GL_COLOR_BUFFER_BIT,
                    filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
}

}  // namespace squall::gfx
