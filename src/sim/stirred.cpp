#include "sim/stirred.hpp"

#include <glm/common.hpp>

namespace squall::sim {

Box stirredCells(std::span<const std::uint32_t> texels, glm::ivec2 size) {
  constexpr std::uint32_t kLevel = 0x80808080;
  constexpr std::uint32_t kAllButHeight = 0xff00ffff;
  Box box{size, glm::ivec2{0}};
  for (int y = 0; y < size.y; ++y) {
    const auto row = texels.subspan(static_cast<size_t>(y) * size.x, size.x);
    const auto stirred = [row](int x) { return (row[x] ^ kLevel) & kAllButHeight; };
    std::uint32_t any = 0;
    for (int x = 0; x < size.x; ++x) any |= stirred(x);
    if (any == 0) continue;
    int first = 0;
    int last = size.x;
    while (first < box.low.x && stirred(first) == 0) ++first;
    while (last > box.high.x && stirred(last - 1) == 0) --last;
    box = {{first, glm::min(box.low.y, y)}, {last, y + 1}};
  }
  return box.high.y > 0 ? box : Box{};
}

}  // namespace squall::sim
