#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <span>

#include "core/random.hpp"

namespace squall::effects::ocean {

// Puffs of droplets. Each is recorded once, at birth, and flies in closed form.
class Spray {
 public:
  static constexpr double kLife = 1.6;  // Seconds.
  static constexpr size_t kCapacity = 1024;

  struct Puff {
    double birth = -1e9;
    glm::dvec3 place{0};
    glm::vec3 velocity{0};
    float size = 0;  // Metres.

    // Under gravity, and drag towards `wind`.
    [[nodiscard]] glm::dvec3 placeAt(double time, glm::vec3 wind) const;
  };

  void clear() {
    puffs_.fill({});
    next_ = 0;  // They blend in this order.
  }
  // Adds puffs like `typical`, with velocities up to `scatter` m/s from its own.
  void burst(const Puff& typical, int count, float scatter, core::Random& random);
  [[nodiscard]] std::span<const Puff> puffs() const { return puffs_; }

 private:
  std::array<Puff, kCapacity> puffs_;
  size_t next_ = 0;
};

}  // namespace squall::effects::ocean
