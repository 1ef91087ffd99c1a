#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "gfx/device.hpp"
#include "gfx/texture.hpp"

namespace squall::gfx {

// A texture that can be drawn into.
class Target {
 public:
  struct Description {
    Texture::Description color;
    bool depth = false;
    int samples = 1;
  };

  Target(Device& device, const Description& description);

  [[nodiscard]] Surface surface() const;
  [[nodiscard]] const Texture& texture() const { return texture_; }
  // Ends a pass that used depth or samples: resolves them into the texture, and tells the GPU that it need not write
  // them to memory.
  void finish() const;
  // The texture itself, to draw on after finish().
  [[nodiscard]] Surface resolved() const { return {framebuffer_.name(), texture_.size()}; }

 private:
  Texture texture_;
  FramebufferHandle framebuffer_;
  std::optional<FramebufferHandle> multisampled_;
  std::optional<RenderbufferHandle> samples_;
  std::optional<RenderbufferHandle> depth_;
};

// Makes `target` anew unless it already has the described size.
Target& ensure(std::optional<Target>& target, Device& device, const Target::Description& description);

// Tells the GPU that it need not keep the depth of the canvas, which is bound.
void discardDepth(Surface canvas);

// Stretches one surface over another.
void blit(Surface from, Surface to, Filter filter);

}  // namespace squall::gfx
