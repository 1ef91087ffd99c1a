#pragma once

#include <array>
#include <optional>

#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace squall::gfx {

// The last word on flashing, for every effect. It samples the frames that are shown, and as they near the limit of
// WCAG 2.3.1 it bounds how fast any pixel may change. At its strictest, seven transitions take over a second.
//
// The measuring is done in shaders and answers through an occlusion query, because reading pixels would stall the page.
class FlashGuard {
 public:
  explicit FlashGuard(Device& device);

  // The canvas holds a frame that comes `seconds` after the last.
  void apply(Surface canvas, float pixelRatio, float seconds);
  // The canvas holds the last frame again, as it was drawn.
  void repeat(Surface canvas);
  // The canvas holds a still, which is shown as it is.
  void rest();
  // What follows is another scene.
  void forget();

 private:
  void slew(Surface canvas, float step);
  void measure(Surface canvas, glm::vec2 cssSize, float seconds);
  void collectAlarms();

  Device& device_;
  Program track_, count_, alarm_, slew_;
  std::optional<Target> samples_, shares_, drawn_, shown_;
  std::array<std::optional<Target>, 2> states_;
  std::array<QueryHandle, 8> queries_;
  size_t asked_ = 0;
  size_t answered_ = 0;
  size_t frames_ = 0;
  float strictness_;
};

}  // namespace squall::gfx
