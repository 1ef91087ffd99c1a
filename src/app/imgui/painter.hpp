#pragma once

#include <imgui.h>

#include <list>

#include "gfx/pipeline.hpp"

namespace squall::app {

// Draws Dear ImGui's lists. Its own backend saves GL's state in each frame, and in WebGL those queries wait for the
// GPU.
class Painter {
 public:
  explicit Painter(gfx::Device& device);

  void draw(glm::ivec2 size);

 private:
  // The GL copy of one of the glyph atlases, which ImGui grows and replaces as it meets new glyphs and sizes.
  struct Atlas {
    const ImTextureData* source;
    gfx::Texture texture;
  };

  void update(ImTextureData& source);

  gfx::Device& device_;
  gfx::Pipeline pipeline_;
  std::list<Atlas> atlases_;
  gfx::VertexArrayHandle layout_;
  gfx::BufferHandle vertices_;
  gfx::BufferHandle indices_;
};

}  // namespace squall::app
