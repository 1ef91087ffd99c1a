#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <string_view>

#include "core/history.hpp"
#include "core/input.hpp"
#include "core/scene.hpp"
#include "gfx/device.hpp"

namespace squall::app {

// The tuning panel over the picture, with its input and drawing.
class Overlay {
 public:
  virtual ~Overlay() = default;

  // Each returns whether the overlay took the event. `pixel` is in device pixels.
  virtual bool pointer(const core::Pointer& pointer, glm::vec2 pixel) = 0;
  virtual bool wheel(float notches) = 0;
  // Adds to the reply each box that can be typed in: {key, left, top, right, bottom}, in device pixels.
  virtual void describeFields() const = 0;
  // Input or a tooltip's delay needs more frames.
  [[nodiscard]] virtual bool awake() const = 0;

  // Runs the panel, which may change the scene, and draws it on the canvas.
  virtual void draw(gfx::Device& device, core::Scene& scene, core::History& history, const std::string& status,
                    glm::ivec2 size, float pixelRatio, float seconds) = 0;
  // The panel takes a frame to fit new contents.
  virtual void refit() = 0;
  virtual void noteFrame(float seconds) = 0;
  virtual void contextLost() = 0;
};

// Each link target defines this once: with Dear ImGui, or as null. `font` is a TrueType file that outlives the overlay.
[[nodiscard]] std::unique_ptr<Overlay> createOverlay(std::string_view font);

}  // namespace squall::app
