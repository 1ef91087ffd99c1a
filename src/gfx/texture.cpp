#include "gfx/texture.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "gfx/pass.hpp"

namespace squall::gfx {
namespace {

struct Layout {
  GLenum internal;
  GLenum channels;
  GLenum type;
};

// In the order of Format, Wrap and Filter.
constexpr std::array kLayouts{
    Layout{GL_R8, GL_RED, GL_UNSIGNED_BYTE},     Layout{GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
    Layout{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, Layout{GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
    Layout{GL_R16F, GL_RED, GL_HALF_FLOAT},      Layout{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
};
constexpr std::array<GLint, 3> kWraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
constexpr std::array<GLint, 4> kFilters{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};

// Editing a texture must not replace one that a program has bound, so edits use the last unit that WebGL2 promises.
void bindForEditing(GLuint texture) {
  glActiveTexture(GL_TEXTURE31);
  glBindTexture(GL_TEXTURE_2D, texture);
}

}  // namespace

Texture::Texture(const Description& description) : description_{description} {
  const auto [size, format, wrap, filter] = description;
  const auto longest = static_cast<unsigned>(std::max(size.x, size.y));
  const int levels = filter >= Filter::NearestMip ? static_cast<int>(std::bit_width(longest)) : 1;
  bindForEditing(name());
  glTexStorage2D(GL_TEXTURE_2D, levels, internalFormat(), size.x, size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, kWraps[static_cast<size_t>(wrap)]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, kWraps[static_cast<size_t>(wrap)]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, kFilters[static_cast<size_t>(filter)]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
}

Texture::Texture(const Description& description, const void* texels) : Texture{description} {
  upload(texels);
  if (description.filter >= Filter::NearestMip) generateMipmaps();
}

GLenum Texture::internalFormat() const { return kLayouts[static_cast<size_t>(description_.format)].internal; }

void Texture::upload(const void* texels, int level) const {
  if (Rehearsal::underway()) return;
  const Layout& layout = kLayouts[static_cast<size_t>(description_.format)];
  bindForEditing(name());
  glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, std::max(size().x >> level, 1), std::max(size().y >> level, 1),
                  layout.channels, layout.type, texels);
}

void Texture::copyFrom(GLuint framebuffer) const {
  if (Rehearsal::underway()) return;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  bindForEditing(name());
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size().x, size().y);
}

void Texture::filterLinearly(bool linear) const {
  bindForEditing(name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
}

void Texture::generateMipmaps() const {
  if (Rehearsal::underway()) return;
  bindForEditing(name());
  glGenerateMipmap(GL_TEXTURE_2D);
}

}  // namespace squall::gfx
