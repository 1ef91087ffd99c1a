// Links a vertex and a fragment shader, given as two arguments, so that the driver compiles and prints them.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include <array>
#include <cstdio>

int main(int count, char** sources) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (count != 3 || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return 2;
  eglBindAPI(EGL_OPENGL_ES_API);
  constexpr std::array<EGLint, 3> kVersion{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  eglMakeCurrent(display, nullptr, nullptr, eglCreateContext(display, nullptr, nullptr, kVersion.data()));
  const GLuint program = glCreateProgram();
  for (const int stage : {1, 2}) {
    const GLuint shader = glCreateShader(stage == 1 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 1, &sources[stage], nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  std::array<char, 4096> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  std::puts(log.data());
  glFinish();
  return linked == 0 ? 1 : 0;
}
