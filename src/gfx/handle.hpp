#pragma once

#include <GLES3/gl3.h>

#include <utility>

namespace squall::gfx {

// Owns one GL object name, made by a glGen* function and freed by the matching glDelete*.
template <void (*Create)(GLsizei, GLuint*), void (*Destroy)(GLsizei, const GLuint*)>
class Handle {
 public:
  Handle() { Create(1, &name_); }
  Handle(Handle&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (name_ != 0) Destroy(1, &name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using BufferHandle = Handle<glGenBuffers, glDeleteBuffers>;
using FramebufferHandle = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using RenderbufferHandle = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;
using TextureHandle = Handle<glGenTextures, glDeleteTextures>;
using VertexArrayHandle = Handle<glGenVertexArrays, glDeleteVertexArrays>;

}  // namespace squall::gfx
