#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <span>
#include <string>
#include <string_view>

#include "gfx/device.hpp"
#include "gfx/texture.hpp"

namespace squall::gfx {

// A linked pair of shaders, compiled at its first use().
class Program {
 public:
  struct Description {
    std::string_view vertex = "lib/fullscreen.vert";  // Paths under shaders/.
    std::string_view fragment;
    std::string_view defines;  // Names for #ifdef, separated by spaces.
  };

  Program(Device& device, const Description& description);

  // Call before set(). Names must be string literals; those that the shaders do not use are ignored.
  Program& use();
  Program& set(const char* name, int value);
  Program& set(const char* name, float value);
  Program& set(const char* name, glm::vec2 value);
  Program& set(const char* name, glm::vec3 value);
  Program& set(const char* name, glm::vec4 value);
  Program& set(const char* name, const glm::mat3& value);
  Program& set(const char* name, const glm::mat4& value);
  Program& set(const char* name, std::span<const glm::vec4> values);
  // Bindings last until another program's are set.
  Program& set(const char* name, const Texture& texture);

 private:
  ShaderCache::Uniform* uniform(const char* name);

  Device& device_;
  std::string vertex_;
  std::string fragment_;
  std::string defines_;
  ShaderCache::Entry* entry_ = nullptr;
};

}  // namespace squall::gfx
