#include "gfx/shader_cache.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "gfx/device.hpp"

namespace squall::gfx {
namespace {

constexpr GLenum kCompletionStatus = 0x91B1;

GLuint compile(GLenum stage, std::string_view source, std::string_view defines) {
  const size_t body = source.find('\n') + 1;  // #version must stay first.
  std::string text{source.substr(0, body)};
  for (const std::string_view name : core::split(defines, ' ')) text += core::concat({"#define ", name, "\n"});
  text += source.substr(body);

  const GLuint shader = glCreateShader(stage);
  const char* pointer = text.c_str();
  glShaderSource(shader, 1, &pointer, nullptr);
  glCompileShader(shader);
  return shader;
}

std::string infoLog(void (*read)(GLuint, GLsizei, GLsizei*, GLchar*), GLuint object) {
  std::array<char, 512> log{};
  read(object, log.size(), nullptr, log.data());
  return log.data();
}

}  // namespace

ShaderCache::~ShaderCache() {
  for (const Entry& entry : entries_) {
    for (const GLuint shader : entry.shaders) glDeleteShader(shader);
    glDeleteProgram(entry.program);
  }
}

ShaderCache::Entry& ShaderCache::start(std::string_view vertex, std::string_view fragment, std::string_view defines) {
  const std::string key = core::concat({vertex, " ", fragment, " ", defines});
  if (const auto found = std::ranges::find(entries_, key, &Entry::key); found != entries_.end()) return *found;
  Entry& entry = entries_.emplace_back(Entry{key, glCreateProgram()});
  entry.shaders = {compile(GL_VERTEX_SHADER, files_.read(vertex), defines),
                   compile(GL_FRAGMENT_SHADER, files_.read(fragment), defines)};
  for (const GLuint shader : entry.shaders) glAttachShader(entry.program, shader);
  glLinkProgram(entry.program);
  return entry;
}

void ShaderCache::finish(Entry& entry) {
  if (entry.shaders[0] == 0) return;
  GLint linked = 0;
  glGetProgramiv(entry.program, GL_LINK_STATUS, &linked);
  for (GLuint& shader : entry.shaders) {
    if (linked == 0) entry.fault += infoLog(glGetShaderInfoLog, shader);
    glDeleteShader(std::exchange(shader, 0));
  }
  if (linked == 0) {
    entry.fault = core::concat({" ", entry.fault, infoLog(glGetProgramInfoLog, entry.program)});
    return;
  }
  // The first such question fetches the whole table of uniforms.
  glGetUniformLocation(entry.program, "uAny");
}

bool ShaderCache::finishAll() {
  for (Entry& entry : entries_) {
    GLint done = 1;
    if (parallel_ && entry.shaders[0] != 0) glGetProgramiv(entry.program, kCompletionStatus, &done);
    if (done == 0) return false;
    finish(entry);
  }
  return true;
}

}  // namespace squall::gfx
