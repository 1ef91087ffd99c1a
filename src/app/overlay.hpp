#pragma once

#include <SDL.h>

#include <algorithm>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "app/overlay_painter.hpp"
#include "core/input.hpp"
#include "ui/panel.hpp"

// tools/split.mjs moves these methods, and all that only they call, into a module of their own. They must not be
// inlined, and only exporting them keeps Binaryen from doing so.
#define OVERLAY_ENTRY [[gnu::used, gnu::noinline]]

namespace squall::app {

// Dear ImGui's context, input and drawing, around the tuning panel.
class Overlay {
 public:
  OVERLAY_ENTRY Overlay(SDL_Window* window, std::string_view font);

  // Each returns whether the overlay took the event. `pixel` is in device pixels.
  OVERLAY_ENTRY bool pointer(const core::Pointer& pointer, glm::vec2 pixel);
  OVERLAY_ENTRY bool wheel(float notches);
  OVERLAY_ENTRY bool key(const SDL_Event& event);
  [[nodiscard]] bool typing() const;
  // Input, a tooltip's delay or a caret needs more frames.
  [[nodiscard]] bool awake() const { return awakeSeconds_ > 0 || awakeFrames_ > 0 || typing(); }

  // Runs the panel, which may change the scene, and draws it on the canvas.
  OVERLAY_ENTRY void draw(gfx::Device& device, core::Scene& scene, core::History& history, const std::string& status,
                          glm::ivec2 size, float pixelRatio, float seconds);
  // The panel takes a frame to fit new contents.
  void refit() { awakeFrames_ = std::max(awakeFrames_, 2); }
  void noteFrame(float seconds) { panel_.noteFrame(seconds); }
  OVERLAY_ENTRY void contextLost();

 private:
  void wake();
  [[nodiscard]] bool covers(glm::vec2 pixel) const;

  std::string_view font_;
  ui::Panel panel_;
  std::optional<OverlayPainter> painter_;
  float pixelRatio_ = 0;
  float awakeSeconds_ = 0;
  int awakeFrames_ = 3;
  bool hovered_ = false;
  int held_ = -1;  // The pointer that went down on the panel.
};

}  // namespace squall::app
