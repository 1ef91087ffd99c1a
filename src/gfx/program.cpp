#include "gfx/program.hpp"

#include <array>
#include <cstring>

#include "core/text.hpp"

namespace squall::gfx {
namespace {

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

Program::Program(Device& device, const Description& description)
    : device_{device}, vertex_{description.vertex}, fragment_{description.fragment}, defines_{description.defines} {}

Program::~Program() { glDeleteProgram(name_); }

void Program::link() {
  name_ = glCreateProgram();
  const std::array shaders{compile(GL_VERTEX_SHADER, device_.files().read(vertex_), defines_),
                           compile(GL_FRAGMENT_SHADER, device_.files().read(fragment_), defines_)};
  for (const GLuint shader : shaders) glAttachShader(name_, shader);
  glLinkProgram(name_);
  GLint linked = 0;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == 0) {
    device_.fail(
        core::concat({"The shader ", fragment_, " failed to compile: ", infoLog(glGetShaderInfoLog, shaders[0]),
                      infoLog(glGetShaderInfoLog, shaders[1]), infoLog(glGetProgramInfoLog, name_)}));
  }
  for (const GLuint shader : shaders) glDeleteShader(shader);
}

Program& Program::use() {
  if (name_ == 0) link();
  // A broken program would leave the last one in use, to draw this one's geometry at any cost.
  glUseProgram(device_.failure().empty() ? name_ : 0);
  return *this;
}

Program::Uniform& Program::uniform(const char* name) {
  for (Uniform& known : uniforms_) {
    if (known.name == name || std::strcmp(known.name, name) == 0) return known;
  }
  return uniforms_.emplace_back(Uniform{name, glGetUniformLocation(name_, name)});
}

Program& Program::set(const char* name, int value) {
  if (const GLint at = uniform(name).location; at >= 0) glUniform1i(at, value);
  return *this;
}

Program& Program::set(const char* name, float value) {
  if (const GLint at = uniform(name).location; at >= 0) glUniform1f(at, value);
  return *this;
}

Program& Program::set(const char* name, glm::vec2 value) {
  if (const GLint at = uniform(name).location; at >= 0) glUniform2f(at, value.x, value.y);
  return *this;
}

Program& Program::set(const char* name, glm::vec3 value) {
  if (const GLint at = uniform(name).location; at >= 0) glUniform3f(at, value.x, value.y, value.z);
  return *this;
}

Program& Program::set(const char* name, glm::vec4 value) { return set(name, std::span{&value, 1}); }

Program& Program::set(const char* name, const glm::mat3& value) {
  if (const GLint at = uniform(name).location; at >= 0) glUniformMatrix3fv(at, 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set(const char* name, const glm::mat4& value) {
  if (const GLint at = uniform(name).location; at >= 0) glUniformMatrix4fv(at, 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set(const char* name, std::span<const glm::vec4> values) {
  if (const GLint at = uniform(name).location; at >= 0 && !values.empty()) {
    glUniform4fv(at, static_cast<GLsizei>(values.size()), &values[0].x);
  }
  return *this;
}

Program& Program::set(const char* name, const Texture& texture) {
  Uniform& sampler = uniform(name);
  if (sampler.location < 0) return *this;
  if (sampler.unit < 0) glUniform1i(sampler.location, sampler.unit = units_++);
  glActiveTexture(GL_TEXTURE0 + sampler.unit);
  glBindTexture(GL_TEXTURE_2D, texture.name());
  return *this;
}

}  // namespace squall::gfx
