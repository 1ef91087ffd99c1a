#include "sim/agitation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace squall::sim {

float agitation(const HeightField& field) {
  constexpr int kBlocks = 6;
  constexpr int kStride = 3;
  std::array<std::array<glm::vec2, kBlocks>, kBlocks> blocks{};  // A sum and a count.
  for (int j = 0; j + 1 < field.size.y; j += kStride) {
    const float* row = field.row(j);
    const float* next = field.row(j + 1);
    for (int i = 0; i + 1 < field.size.x; i += kStride) {
      const float rise = std::abs(row[i + 1] - row[i]) + std::abs(next[i] - row[i]);
      blocks[j * kBlocks / field.size.y][i * kBlocks / field.size.x] += glm::vec2{std::sqrt(rise), 1};
    }
  }
  float most = 0;
  for (int y = 1; y < kBlocks; ++y) {
    for (int x = 1; x < kBlocks; ++x) {
      const glm::vec2 sum = blocks[y][x] + blocks[y][x - 1] + blocks[y - 1][x] + blocks[y - 1][x - 1];
      most = std::max(most, sum.x / std::max(sum.y, 1.0F));
    }
  }
  return most * most / static_cast<float>(field.cell);
}

}  // namespace squall::sim
