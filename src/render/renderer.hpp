#pragma once

#include <memory>
#include <optional>

#include "render/frame.hpp"
#include "render/post.hpp"

namespace squall::render {

// How an effect is drawn.
struct ViewInfo {
  std::string_view name;  // The effect's.
  Look look;
  std::unique_ptr<View> (*create)(const Setup& setup, const core::Effect& effect);
};

// Draws one effect's view at one tier: prepares its layers, draws them mirrored and then upright, and runs the post
// chain. Making one only sets its shaders compiling.
class Renderer {
 public:
  struct Request {
    gfx::Surface canvas;
    float pixelRatio = 1;
    float scale = 1;  // Of the canvas's resolution that is shaded, along each axis.
    bool keepsBakes = false;
    Pictures pictures;
  };

  // `effect` outlives the renderer.
  Renderer(gfx::Device& device, const Tier& tier, const ViewInfo& info, const core::Effect& effect, bool teaching);

  void draw(const Request& request);
  [[nodiscard]] const Setup& setup() const { return setup_; }
  // Whether the last frame was drawn over the page.
  [[nodiscard]] bool transparent() const { return frame_.transparent; }

 private:
  void compose(const Request& request);
  void drawMirror();
  void drawAfterGrab(gfx::Surface picture);

  Setup setup_;
  std::unique_ptr<View> view_;
  Post post_;
  Frame frame_;
  std::optional<gfx::Target> picture_;
  std::optional<gfx::Target> mirror_;
  std::optional<gfx::Target> grab_;
};

}  // namespace squall::render
