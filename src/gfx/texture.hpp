#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

#include "gfx/handle.hpp"

namespace squall::gfx {

// R16f and Rg16f are for uploads, Rgba16f can be drawn into only with Caps::halfFloatTargets, and Rgba32ui cannot be
// filtered.
enum class Format : std::uint8_t { R8, Rg8, Rgba8, Rgb10a2, R16f, Rg16f, Rgba16f, Rgba32ui };
enum class Wrap : std::uint8_t { Clamp, Repeat, Mirror };
// The last two give the texture mip levels.
enum class Filter : std::uint8_t { Nearest, Linear, NearestMip, Trilinear };

// Editing a texture must not replace one that a program has bound, so edits use the last unit that WebGL2 promises.
inline constexpr GLenum kEditingUnit = GL_TEXTURE31;

class Texture {
 public:
  struct Description {
    glm::ivec2 size{1};
    Format format = Format::Rgba8;
    Wrap wrap = Wrap::Clamp;
    Filter filter = Filter::Linear;
    int anisotropy = 1;  // At most Caps::maxAnisotropy.
    int slices = 1;      // Above one it is a volume.
  };

  explicit Texture(const Description& description);
  // Filled as by upload(), with any mip levels.
  Texture(const Description& description, const void* texels);

  // The finest level, as tightly packed texels, first row at v = 0. R16f takes half floats.
  void upload(const void* texels) const;
  // All of a framebuffer of the same size and format.
  void copyFrom(GLuint framebuffer) const;
  // For a caller that fills it in itself.
  void bindForEditing() const;
  // For formats that can be drawn into.
  void generateMipmaps() const;
  // Switches a texture without mip levels between Filter::Linear and Filter::Nearest.
  void filterLinearly(bool linear) const;

  [[nodiscard]] glm::ivec2 size() const { return description_.size; }
  [[nodiscard]] GLuint name() const { return handle_.name(); }
  [[nodiscard]] GLenum target() const { return description_.slices > 1 ? GL_TEXTURE_3D : GL_TEXTURE_2D; }
  [[nodiscard]] GLenum internalFormat() const;

 private:
  Description description_;
  TextureHandle handle_;
};

}  // namespace squall::gfx
