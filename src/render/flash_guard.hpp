#pragma once

#include <array>
#include <optional>

#include "gfx/pipeline.hpp"
#include "gfx/target.hpp"

namespace squall::render {

// The last step of a moving frame, and the only guard against flashes (WCAG 2.3.1). It follows the mean luminance and
// redness of overlapping areas of the canvas, and dims those that are about to flash a fourth time in a second.
// "lib/flash.glsl" has the rule, and docs/flashes.md the promise.
//
// It all runs in shaders, on a few thousand pixels: reading the frame back would stall the page, and act too late.
class FlashGuard {
 public:
  explicit FlashGuard(gfx::Device& device);

  // Judges the frame that is on the canvas, `seconds` after the last one judged, and dims it where it must.
  void apply(gfx::Surface canvas, float pixelRatio, float seconds, bool overPage);
  // What follows is another scene.
  void forget() { fresh_ = true; }

 private:
  // The state of some signals in the last frame and in this one.
  using History = std::array<std::optional<gfx::Target>, 2>;

  void follow(History& history, const gfx::Pipeline& pipeline, glm::ivec2 size);

  gfx::Device& device_;
  gfx::Pipeline followSpots_, averageCells_, followAreas_, gatherGains_, dim_;
  std::optional<gfx::Target> samples_, cells_, gains_;
  History spots_, areas_;
  bool fresh_ = true;
};

}  // namespace squall::render
