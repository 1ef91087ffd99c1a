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

  // Names its shaders to a Rehearsal.
  void rehearse();
  // Begins a frame that comes `seconds` after the last; with zero it is a still, which is left alone. Gives where to
  // draw it: the canvas, unless the guard is awake.
  [[nodiscard]] Surface begin(Surface canvas, float seconds);
  // Puts that frame on the canvas, and samples it.
  void end(Surface canvas, float pixelRatio, float seconds);
  // Draws the last frame again if the guard altered it, and it is of this size.
  bool repeat(Surface canvas);
  // What follows is another scene.
  void forget();

 private:
  void rest();
  void measure(Surface canvas, glm::vec2 cssSize, float seconds);
  void collectAlarms();

  Device& device_;
  Program track_, count_, alarm_, slew_, copy_;
  std::optional<Target> samples_, shares_, drawn_;
  std::array<std::optional<Target>, 2> states_, shown_;  // The newest shown frame is first.
  std::array<QueryHandle, 8> queries_;
  size_t asked_ = 0;
  size_t answered_ = 0;
  size_t frames_ = 0;
  float strictness_;
  bool opening_ = true;  // No frame of this scene has been shown.
};

}  // namespace squall::gfx
