#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gfx/shader_cache.hpp"

namespace squall::gfx {

// The shaders and assets that the build bundles, by path: "lib/fullscreen.vert", "assets/noise.png".
class Files {
 public:
  void add(std::string path, std::string bytes) { files_.emplace_back(std::move(path), std::move(bytes)); }
  // Empty when there is no such file.
  [[nodiscard]] std::string_view read(std::string_view path) const;

 private:
  std::vector<std::pair<std::string, std::string>> files_;
};

// One life of a GL context: it and everything made with it are destroyed when the context is lost.
// Squall needs no extension, so nothing here renders to a float format or filters 32-bit floats.
class Device {
 public:
  Device(const Files& files, bool compilesInParallel);

  [[nodiscard]] const Files& files() const { return files_; }
  [[nodiscard]] ShaderCache& shaders() { return shaders_; }
  // The longest side of any texture or target; at least 2048.
  [[nodiscard]] int maxSize() const { return maxSize_; }
  [[nodiscard]] int maxSamples() const { return maxSamples_; }

  // The last unit is kept for editing.
  void bindTexture(int unit, GLuint texture);

  // Records why nothing can be drawn. The first cause is shown in place of the picture.
  void fail(std::string cause);
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  const Files& files_;
  ShaderCache shaders_;
  std::array<GLuint, 31> bound_{};  // Emscripten never reuses a name.
  int maxSize_ = 0;
  int maxSamples_ = 0;
  std::string failure_;
};

}  // namespace squall::gfx
