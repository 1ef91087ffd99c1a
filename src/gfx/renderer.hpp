#pragma once

#include "gfx/target.hpp"
#include "gfx/texture.hpp"

namespace squall::gfx {

struct Frame {
  // 8-bit, with a depth buffer and no multisampling. Fill all of it with sRGB colour; alpha is ignored.
  Surface surface;
  // Surface pixels for each CSS pixel, for line widths and handles.
  float pixelRatio = 1;
  // The user's pictures, or null: opaque Rgba8 with the top row at v = 0 and mip levels (Filter::NearestMip).
  const Texture* picture = nullptr;  // Wrap::Mirror.
  const Texture* noise = nullptr;    // Wrap::Repeat.
  // Changes whenever either picture does.
  unsigned pictureRevision = 0;
};

// A view of one effect's state. It can be destroyed and made again at any time, and must then draw the same frame.
class Renderer {
 public:
  virtual ~Renderer() = default;
  virtual void draw(const Frame& frame) = 0;
};

}  // namespace squall::gfx
