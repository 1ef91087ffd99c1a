#include "sim/chain.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

namespace squall::sim {

void findChain(glm::vec3 start, std::span<const glm::vec3> targets, float range, std::vector<int>& order) {
  order.resize(targets.size());
  std::iota(order.begin(), order.end(), 0);
  const auto squaredDistance = [&](int target) { return glm::dot(targets[target] - start, targets[target] - start); };
  auto unhit = order.begin();
  for (; unhit != order.end(); ++unhit) {
    const auto nearest = std::ranges::min_element(unhit, order.end(), {}, squaredDistance);
    if (squaredDistance(*nearest) > range * range) break;
    std::iter_swap(unhit, nearest);
    start = targets[*unhit];
  }
  order.erase(unhit, order.end());
}

}  // namespace squall::sim
