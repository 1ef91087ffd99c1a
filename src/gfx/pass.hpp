#pragma once

#include <GLES3/gl3.h>

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <optional>

namespace squall::gfx {

// Over expects premultiplied alpha.
enum class Blend : std::uint8_t { None, Over, Add, Screen, Max, Multiply };
enum class Depth : std::uint8_t { Off, Test, TestAndWrite };
enum class Cull : std::uint8_t { None, Back, Front };

struct State {
  Blend blend = Blend::None;
  Depth depth = Depth::Off;
  Cull cull = Cull::None;
};

// Somewhere to draw: the canvas (framebuffer 0) or a Target.
struct Surface {
  GLuint framebuffer = 0;
  glm::ivec2 size{1};
};

struct Pass {
  Surface surface;
  std::optional<glm::vec4> clearColor;
  bool clearDepth = false;
};

}  // namespace squall::gfx
