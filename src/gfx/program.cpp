#include "gfx/program.hpp"

#include <algorithm>
#include <cstring>

#include "core/text.hpp"
#include "gfx/pass.hpp"

namespace squall::gfx {

Program::Program(Device& device, const Description& description)
    : device_{device}, vertex_{description.vertex}, fragment_{description.fragment}, defines_{description.defines} {}

Program& Program::use() {
  if (entry_ == nullptr) entry_ = &device_.shaders().start(vertex_, fragment_, defines_);
  if (Rehearsal::underway()) return *this;
  ShaderCache::finish(*entry_);
  if (!entry_->fault.empty())
    device_.fail(core::concat({"The shader ", fragment_, " failed to compile:", entry_->fault}));
  // A broken program would leave the last one in use, to draw this one's geometry at any cost.
  glUseProgram(device_.failure().empty() ? entry_->program : 0);
  return *this;
}

// Null for a name that the shaders do not use.
ShaderCache::Uniform* Program::uniform(const char* name) {
  if (Rehearsal::underway()) return nullptr;
  auto& all = entry_->uniforms;
  auto found = std::ranges::find_if(all, [name](const auto& each) { return std::strcmp(each.name, name) == 0; });
  if (found == all.end()) found = all.insert(found, {name, glGetUniformLocation(entry_->program, name)});
  return found->location >= 0 ? &*found : nullptr;
}

Program& Program::set(const char* name, int value) {
  if (const auto* at = uniform(name)) glUniform1i(at->location, value);
  return *this;
}

Program& Program::set(const char* name, float value) {
  if (const auto* at = uniform(name)) glUniform1f(at->location, value);
  return *this;
}

Program& Program::set(const char* name, glm::vec2 value) {
  if (const auto* at = uniform(name)) glUniform2f(at->location, value.x, value.y);
  return *this;
}

Program& Program::set(const char* name, glm::vec3 value) {
  if (const auto* at = uniform(name)) glUniform3f(at->location, value.x, value.y, value.z);
  return *this;
}

Program& Program::set(const char* name, glm::vec4 value) { return set(name, std::span{&value, 1}); }

Program& Program::set(const char* name, const glm::mat3& value) {
  if (const auto* at = uniform(name)) glUniformMatrix3fv(at->location, 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set(const char* name, const glm::mat4& value) {
  if (const auto* at = uniform(name)) glUniformMatrix4fv(at->location, 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set(const char* name, std::span<const glm::vec4> values) {
  if (const auto* at = uniform(name); at != nullptr && !values.empty()) {
    glUniform4fv(at->location, static_cast<GLsizei>(values.size()), &values[0].x);
  }
  return *this;
}

Program& Program::set(const char* name, const Texture& texture) {
  auto* sampler = uniform(name);
  if (sampler == nullptr) return *this;
  if (sampler->unit < 0) glUniform1i(sampler->location, sampler->unit = entry_->units++);
  device_.bindTexture(sampler->unit, texture.name());
  return *this;
}

}  // namespace squall::gfx
