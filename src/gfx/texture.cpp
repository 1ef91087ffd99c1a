#include "gfx/texture.hpp"

#include <algorithm>
#include <array>
#include <bit>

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
    Layout{GL_R16F, GL_RED, GL_HALF_FLOAT},      Layout{GL_RG16F, GL_RG, GL_HALF_FLOAT},
    Layout{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},  Layout{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
};
constexpr std::array<GLint, 3> kWraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
constexpr std::array<GLint, 4> kFilters{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};

constexpr GLenum kAnisotropy = 0x84FE;  // Of EXT_texture_filter_anisotropic.

}  // namespace

void Texture::bindForEditing() const {
  glActiveTexture(kEditingUnit);
  glBindTexture(target(), name());
}

Texture::Texture(const Description& description) : description_{description} {
  const auto [size, format, wrap, filter, anisotropy, slices] = description;
  const auto longest = static_cast<unsigned>(std::max(size.x, size.y));
  const int levels = filter >= Filter::NearestMip ? static_cast<int>(std::bit_width(longest)) : 1;
  bindForEditing();
  if (slices > 1) {
    glTexStorage3D(target(), levels, internalFormat(), size.x, size.y, slices);
  } else {
    glTexStorage2D(target(), levels, internalFormat(), size.x, size.y);
  }
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTexParameteri(target(), axis, kWraps[std::to_underlying(wrap)]);
  }
  glTexParameteri(target(), GL_TEXTURE_MIN_FILTER, kFilters[std::to_underlying(filter)]);
  glTexParameteri(target(), GL_TEXTURE_MAG_FILTER, filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
  if (anisotropy > 1) glTexParameteri(target(), kAnisotropy, anisotropy);
}

Texture::Texture(const Description& description, const void* texels) : Texture{description} {
  upload(texels);
  if (description.filter >= Filter::NearestMip) generateMipmaps();
}

GLenum Texture::internalFormat() const { return kLayouts[static_cast<size_t>(description_.format)].internal; }

void Texture::upload(const void* texels) const {
  const Layout& layout = kLayouts[static_cast<size_t>(description_.format)];
  bindForEditing();
  if (const int slices = description_.slices; slices > 1) {
    glTexSubImage3D(target(), 0, 0, 0, 0, size().x, size().y, slices, layout.channels, layout.type, texels);
  } else {
    glTexSubImage2D(target(), 0, 0, 0, size().x, size().y, layout.channels, layout.type, texels);
  }
}

void Texture::copyFrom(GLuint framebuffer) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  bindForEditing();
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size().x, size().y);
}

void Texture::filterLinearly(bool linear) const {
  bindForEditing();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
}

void Texture::generateMipmaps() const {
  bindForEditing();
  glGenerateMipmap(target());
}

}  // namespace squall::gfx
