#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/files.hpp"
#include "gfx/pass.hpp"
#include "gfx/programs.hpp"
#include "gfx/texture.hpp"

namespace squall::gfx {

// What a context can do beyond the least that WebGL2 promises. Squall needs none of it.
struct Caps {
  int maxSize = 2048;             // The longest side of any texture or target.
  int maxSamples = 4;             // Of a multisampled target.
  int maxAnisotropy = 1;          // Taps along the long axis of a pixel's footprint.
  bool halfFloatTargets = false;  // Format::Rgba16f can be drawn into, multisampled too.
};

// One life of a GL context: it and everything made with it are destroyed when the context is lost.
//
// Shaders find their inputs by name. Whoever has a texture or a uniform block sets it here, and each draw binds those
// that its program declares.
class Device {
 public:
  // `enable` switches a WebGL extension on, and says whether there is one.
  Device(const Files& files, bool (*enable)(const char* extension));

  [[nodiscard]] const Files& files() const { return files_; }
  [[nodiscard]] const Caps& caps() const { return caps_; }
  [[nodiscard]] Programs& programs() { return programs_; }

  // `block` is one of the structs of shaders/blocks/.
  template <class Block>
  void set(const Block& block) {
    setBlock(nameOf(&block), std::as_bytes(std::span{&block, 1}));
  }
  // `sampler` must be a string literal.
  void set(std::string_view sampler, const Texture& texture);

  // For exports: these bind what was last set under a name, as GL_UNIFORM_BUFFER or as the texture being edited. False,
  // or a size of zero, if nothing was.
  bool bindBlock(std::string_view name);
  glm::ivec2 bindTexture(std::string_view sampler);

  // Binds the surface and clears it.
  void begin(const Pass& pass);
  // Makes the program current, with its inputs and that state. False if it does not compile.
  bool use(Program& program, State state);

  // Records why nothing can be drawn. The first cause is shown in place of the picture.
  void fail(std::string cause);
  void forgetFailure() { failure_.clear(); }
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  struct Input {
    std::string_view name;
    GLuint object = 0;
    GLenum target = GL_TEXTURE_2D;
    glm::ivec2 size{0};
  };

  Input& input(std::string_view name);
  void setBlock(std::string_view name, std::span<const std::byte> bytes);
  void bindInputs(const Program& program);
  void apply(State state);

  const Files& files_;
  Caps caps_;
  Programs programs_;
  std::vector<Input> inputs_;
  std::vector<BufferHandle> buffers_;
  BufferHandle
      unset_;  // Zeros. WebGL wants a buffer for every block that a shader declares, even one that it never reads.
  // What the context has, so that calls which would change nothing are not made. Emscripten never reuses a name.
  State state_;
  std::array<GLuint, 32> units_{};
  std::array<GLuint, 24> bindings_{};
  std::string failure_;
};

}  // namespace squall::gfx
