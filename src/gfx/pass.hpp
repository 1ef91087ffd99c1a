#pragma once

#include <cstdint>
#include <glm/vec4.hpp>
#include <optional>

#include "gfx/target.hpp"

namespace squall::gfx {

// Over expects premultiplied alpha.
enum class Blend : std::uint8_t { None, Over, Add, Screen, Max };
enum class Depth : std::uint8_t { Off, Test, TestAndWrite };
enum class Cull : std::uint8_t { None, Back, Front };

struct State {
  Blend blend = Blend::None;
  Depth depth = Depth::Off;
  Cull cull = Cull::None;
};

struct Pass {
  Surface surface;
  std::optional<glm::vec4> clearColor;
  bool clearDepth = false;
  State state;
};

// While one exists, programs only begin to compile and nothing is uploaded or drawn. A renderer that is run once like
// this names all its shaders at once, so the browser can compile them side by side, off the page's thread.
class Rehearsal {
 public:
  Rehearsal() { underway_ = true; }
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;
  ~Rehearsal() { underway_ = false; }
  [[nodiscard]] static bool underway() { return underway_; }

 private:
  static inline bool underway_ = false;  // One for the context, like GL's own state.
};

// Binds the surface, clears it and sets every part of the state, so no pass depends on the one before.
void begin(const Pass& pass);
// Changes the state within a pass.
void apply(State state);
// For a context that is new or restored.
void resetState();

// One triangle that covers the surface, for programs that use "lib/fullscreen.vert".
void drawFullscreen();
// A strip of four vertices for each instance, placed by the vertex shader from gl_VertexID and gl_InstanceID.
void drawQuads(int count);
// Six vertices for each, placed from gl_VertexID. Software renderers draw many of these far faster than instances.
void drawSprites(int count);
// A grid of cells with no vertex data, for programs that use "lib/strips.glsl".
void drawStrips(int columns, int rows);

}  // namespace squall::gfx
