#pragma once

#include <glm/common.hpp>
#include <vector>

#include "core/camera.hpp"
#include "render/blocks.hpp"
#include "render/framing.hpp"
#include "render/setup.hpp"
#include "sim/flash_limiter.hpp"

namespace squall::render {

class Frame;

// One thing in the picture. It declares its pipelines when it is made, and keeps nothing that it could not make again.
class Layer {
 public:
  explicit Layer(const Setup& setup) : setup_{setup}, device_{setup.device} {}
  virtual ~Layer() = default;

  // Uploads, and draws into targets of its own. Every layer is prepared, in the order listed, before any is drawn.
  virtual void prepare(const Frame& /*frame*/) {}
  // Draws what the water mirrors of it, into the bound target, which holds light and is cleared to transparent.
  virtual void drawMirrored(const Frame& /*frame*/) {}
  // Draws into the picture, through "passes/output.glsl".
  virtual void draw(const Frame& frame) = 0;

 protected:
  const Setup& setup_;
  gfx::Device& device_;
};

// The user's pictures, or null: premultiplied Rgba8 with the top row at v = 0 and mip levels.
struct Pictures {
  const gfx::Texture* picture = nullptr;  // Wrap::Mirror.
  const gfx::Texture* noise = nullptr;    // Wrap::Repeat.
  unsigned revision = 0;                  // Changes whenever either does, or the framing.
  Framing framing;                        // Of the picture.
};

// What one picture is made of: a view fills in the camera, the lights and the layers.
class Frame {
 public:
  // Given.
  glm::ivec2 size{1};
  float pixelRatio = 1;     // Pixels for each CSS pixel, for line widths.
  bool keepsBakes = false;  // The size changes with the load, so art baked at a larger size may serve.
  Pictures pictures;

  // Filled in by the view.
  core::Camera camera;
  blocks::Lights lights{};
  bool transparent = false;  // The page shows wherever no layer draws.
  bool mirrors = false;      // The layers are also drawn mirrored, into `uMirror`.

  // Lamps past the block's capacity are left out.
  void addLamp(const sim::Lamp& lamp);
  // In the order to draw them: what is opaque from front to back, then what blends from back to front.
  template <class... Layers>
  void add(Layers&... layers) {
    (layers_.push_back(&layers), ...);
  }
  // Prepares a layer that is listed later before the others, which read what it sets.
  void prepareFirst(Layer& layer) { first_ = &layer; }
  // These are drawn last, unprepared and without depth, and can read a small copy of the picture so far as `uGrab`.
  template <class... Layers>
  void addAfterGrab(Layers&... layers) {
    (afterGrab_.push_back(&layers), ...);
  }

  [[nodiscard]] glm::ivec2 scaled(float scale) const { return glm::max(glm::ivec2{glm::vec2{size} * scale + 0.5F}, 1); }
  // Whether art baked at one size can serve this frame, which wants another. At a fixed quality only the very size
  // will do, so that a link always gives the same frame.
  [[nodiscard]] bool bakeServes(glm::ivec2 baked, glm::ivec2 wanted) const {
    return baked == wanted || (keepsBakes && baked.x >= wanted.x && baked.y >= wanted.y);
  }

 private:
  friend class Renderer;

  Layer* first_ = nullptr;
  std::vector<Layer*> layers_;
  std::vector<Layer*> afterGrab_;
};

// An effect's picture, as a list of layers and lights. It reads the effect and never changes it, so it can be destroyed
// and made again at any time, and must then draw the same frame.
class View {
 public:
  virtual ~View() = default;
  virtual void compose(Frame& frame) = 0;
};

}  // namespace squall::render
