#pragma once

#include <optional>

#include "app/readback.hpp"
#include "gfx/program.hpp"
#include "gfx/target.hpp"
#include "sim/flash_guard.hpp"

namespace squall::app {

// Puts sim::FlashGuard between a running scene and the screen. A calm picture pays only for its samples.
class FlashFilter {
 public:
  FlashFilter(gfx::Device& device, glm::ivec2 size, float pixelRatio);

  [[nodiscard]] bool suits(glm::ivec2 size, float pixelRatio) const { return size == size_ && pixelRatio == ratio_; }
  // Before a frame is drawn, so that reading earlier ones back waits for nothing.
  void collect();
  // The canvas holds a frame that comes `seconds` after the last. With zero, it is that frame again.
  void apply(float seconds);
  // The canvas holds a still, which is shown as it is.
  void rest();

 private:
  gfx::Device& device_;
  glm::ivec2 size_;
  float ratio_;
  sim::FlashGuard guard_;
  gfx::Program slew_;
  std::optional<Readback> readback_;
  std::optional<gfx::Target> drawn_;
  std::optional<gfx::Target> shown_;
  float unsampled_ = 0;  // Seconds.
  int frames_ = 0;
};

}  // namespace squall::app
