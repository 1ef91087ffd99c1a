#include "effects/ocean/spray.hpp"

#include <cmath>

namespace squall::effects::ocean {

glm::dvec3 Spray::Puff::placeAt(double time, glm::vec3 wind) const {
  constexpr float kDrag = 1.1F;  // Per second.
  const auto age = static_cast<float>(time - birth);
  const glm::vec3 terminal = wind + glm::vec3{0, -7 / kDrag, 0};
  return place + glm::dvec3{terminal * age + (velocity - terminal) * ((1 - std::exp(-kDrag * age)) / kDrag)};
}

void Spray::burst(const Puff& typical, int count, float scatter, core::Random& random) {
  for (int i = 0; i < count; ++i) {
    Puff& puff = puffs_[next_++ % kCapacity] = typical;
    for (int axis = 0; axis < 3; ++axis) {
      const double stray = random.uniform(-1, 1);
      puff.velocity[axis] += static_cast<float>(stray) * scatter;
      if (axis != 1) puff.place[axis] += stray * typical.size;
    }
    puff.size *= static_cast<float>(random.uniform(0.6, 1.4));
  }
}

}  // namespace squall::effects::ocean
