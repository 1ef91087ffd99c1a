#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace squall::gfx {

class Files;

// Every program that a context has been asked for. They outlive renderers, so an effect compiles once.
class ShaderCache {
 public:
  struct Uniform {
    const char* name;
    GLint location;
    GLint unit = -1;
  };

  struct Entry {
    std::string key;
    GLuint program = 0;
    std::array<GLuint, 2> shaders{};  // Until it is finished.
    std::string fault;                // What the compiler said, once it has failed.
    GLint units = 0;
    std::vector<Uniform> uniforms;
  };

  // `parallel`: KHR_parallel_shader_compile is on.
  ShaderCache(const Files& files, bool parallel) : files_{files}, parallel_{parallel} {}
  ShaderCache(const ShaderCache&) = delete;
  ShaderCache& operator=(const ShaderCache&) = delete;
  ~ShaderCache();

  [[nodiscard]] bool parallel() const { return parallel_; }
  // Begins to compile it if it is new, and does not wait.
  Entry& start(std::string_view vertex, std::string_view fragment, std::string_view defines);
  // Waits for it.
  static void finish(Entry& entry);
  // Finishes them all, unless that is known to wait. Asking later would also wait for whatever was drawn meanwhile.
  bool finishAll();

 private:
  const Files& files_;
  bool parallel_;
  std::deque<Entry> entries_;
};

}  // namespace squall::gfx
