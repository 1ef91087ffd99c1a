#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace squall::gfx {

// The shaders that the build bundles, by path, such as "lib/color.glsl", and the font.
class Files {
 public:
  // Replaces any file of that path.
  void add(std::string path, std::string bytes);
  // Empty when there is no such file.
  [[nodiscard]] std::string_view read(std::string_view path) const;
  // A shader's whole text: the prelude, then the file with each of its #includes expanded once. Of `defines`, names
  // separated by spaces, it gets those that it mentions, so a switch that it ignores makes no new variant.
  [[nodiscard]] std::string shader(std::string_view path, std::string_view defines) const;

 private:
  void expand(std::string_view path, std::vector<std::string_view>& seen, std::string& text) const;

  std::vector<std::pair<std::string, std::string>> files_;
};

}  // namespace squall::gfx
