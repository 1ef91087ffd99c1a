#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace squall::sim {

// Fills `order` with the targets that a chain from `start` hits: each is the nearest within `range` of the one before
// that it has not hit yet.
void findChain(glm::vec3 start, std::span<const glm::vec3> targets, float range, std::vector<int>& order);

}  // namespace squall::sim
