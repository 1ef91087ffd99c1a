#pragma once

#include <memory>
#include <string_view>

#include "gfx/device.hpp"
#include "gfx/mesh.hpp"

namespace squall::gfx {

// A program with the state that it draws in. Making one declares it, and the device compiles it before it is needed.
class Pipeline {
 public:
  struct Description {
    std::string_view vertex = "passes/fullscreen.vert";  // Paths under shaders/, as string literals.
    std::string_view fragment;
    std::string_view defines;  // Names for #ifdef, separated by spaces.
    State state;
    bool spare = false;  // The first frame does not draw with it, and so does not wait for it.
  };

  // `shared` holds further defines.
  Pipeline(Device& device, const Description& description, std::string_view shared = {});

  void draw(const Mesh& mesh) const;
  // One triangle that covers the surface, for "passes/fullscreen.vert".
  void drawFullscreen() const { drawBare(GL_TRIANGLES, 3, 1); }
  // Squares with no vertex data, for programs that use "passes/sprite.glsl".
  void drawSprites(int count) const { drawBare(GL_TRIANGLES, 6 * count, 1); }
  // A grid of cells with no vertex data, for programs that use "passes/strips.glsl".
  void drawStrips(glm::ivec2 cells) const { drawBare(GL_TRIANGLE_STRIP, 2 * cells.x + 2, cells.y); }
  // For a caller that issues its own draws. False if the program does not compile, which fails the device.
  [[nodiscard]] bool use() const;

 private:
  void drawBare(GLenum primitive, int vertices, int instances) const;

  Device* device_;
  std::shared_ptr<Program> program_;
  std::string_view label_;
  State state_;
};

}  // namespace squall::gfx
