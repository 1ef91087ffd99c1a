#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "gfx/device.hpp"
#include "gfx/texture.hpp"

namespace squall::gfx {

// Somewhere to draw: the canvas (framebuffer 0) or a Target.
struct Surface {
  GLuint framebuffer = 0;
  glm::ivec2 size{1};
};

// A texture that can be drawn into.
class Target {
 public:
  struct Description {
    Texture::Description color;
    bool depth = false;
    int samples = 1;  // Above one, call resolve() between drawing and sampling.
  };

  Target(Device& device, const Description& description);

  [[nodiscard]] Surface surface() const;
  [[nodiscard]] const Texture& texture() const { return texture_; }
  void resolve() const;

 private:
  Texture texture_;
  FramebufferHandle framebuffer_;
  std::optional<FramebufferHandle> multisampled_;
  std::optional<RenderbufferHandle> samples_;
  std::optional<RenderbufferHandle> depth_;
};

// Makes `target` anew unless it already has the described size.
Target& ensure(std::optional<Target>& target, Device& device, const Target::Description& description);

// Fails the device unless it draws into every format that WebGL2 promises. Asking later would wait for the GPU.
void checkFormats(Device& device);

// Stretches one surface over another. Neither may be multisampled.
void blit(Surface from, Surface to, Filter filter);

}  // namespace squall::gfx
