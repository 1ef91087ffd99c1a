#include "gfx/device.hpp"

#include <GLES3/gl3.h>

#include <algorithm>

#include "gfx/pass.hpp"

namespace squall::gfx {

std::string_view Files::read(std::string_view path) const {
  for (const auto& [name, bytes] : files_) {
    if (name == path) return bytes;
  }
  return {};
}

Device::Device(const Files& files, bool compilesInParallel) : files_{files}, shaders_{files, compilesInParallel} {
  GLint texture = 0;
  GLint renderbuffer = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
  glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
  glGetIntegerv(GL_MAX_SAMPLES, &maxSamples_);
  maxSize_ = std::min(texture, renderbuffer);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  resetState();
  checkFormats(*this);
}

void Device::bindTexture(int unit, GLuint texture) {
  if (std::exchange(bound_[unit], texture) == texture) return;
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
}

void Device::fail(std::string cause) {
  if (failure_.empty()) failure_ = std::move(cause);
}

}  // namespace squall::gfx
