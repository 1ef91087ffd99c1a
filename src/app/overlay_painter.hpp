#pragma once

#include "gfx/program.hpp"

namespace squall::app {

// Draws Dear ImGui's lists. Its own backend saves GL's state in each frame, and in WebGL those queries wait for the
// GPU.
class OverlayPainter {
 public:
  // Takes the fonts as they are now.
  explicit OverlayPainter(gfx::Device& device);

  void draw(glm::ivec2 size);

 private:
  gfx::Program program_;
  gfx::Texture font_;
  gfx::VertexArrayHandle layout_;
  gfx::BufferHandle vertices_;
  gfx::BufferHandle indices_;
};

}  // namespace squall::app
