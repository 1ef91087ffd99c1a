#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace squall::core {

inline constexpr int kLinkVersion = 1;
inline constexpr size_t kMaxLinkLength = 16384;  // Read; generated links are far shorter.

struct Entry {
  std::string key;  // Lower case.
  std::string value;
};

struct Link {
  std::vector<Entry> entries;
  std::vector<std::string> warnings;
};

// Finds the keys and values in a URL, fragment, query or bare key list, undoing what chat apps, Markdown, HTML and
// typing do to links. It knows nothing of what the keys mean.
[[nodiscard]] Link parseLink(std::string_view text);

}  // namespace squall::core
