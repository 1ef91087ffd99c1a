#include "gfx/files.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace squall::gfx {

void Files::add(std::string path, std::string bytes) {
  std::erase_if(files_, [&](const auto& file) { return file.first == path; });
  files_.emplace_back(std::move(path), std::move(bytes));
}

std::string_view Files::read(std::string_view path) const {
  for (const auto& [name, bytes] : files_) {
    if (name == path) return bytes;
  }
  return {};
}

void Files::expand(std::string_view path, std::vector<std::string_view>& seen, std::string& text) const {
  constexpr std::string_view kInclude = "#include \"";
  if (std::ranges::contains(seen, path)) return;
  seen.push_back(path);
  for (const std::string_view line : core::split(read(path), '\n')) {
    if (line.starts_with(kInclude)) {
      expand(line.substr(kInclude.size(), line.rfind('"') - kInclude.size()), seen, text);
    } else if (line != "#pragma once") {
      text.append(line) += '\n';
    }
  }
}

std::string Files::shader(std::string_view path, std::string_view defines) const {
  std::vector<std::string_view> seen;
  std::string body;
  expand("passes/prelude.glsl", seen, body);
  expand(path, seen, body);
  std::string text = "#version 300 es\n";
  for (const std::string_view name : core::split(defines, ' ')) {
    if (body.contains(name)) text += core::concat({"#define ", name, "\n"});
  }
  return text + body;
}

}  // namespace squall::gfx
