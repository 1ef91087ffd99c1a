#include "bridge/sea.hpp"

#include <array>

#include "bridge/abi.hpp"
#include "effects/storm/storm.hpp"

namespace squall::bridge {

Player& openSea(std::string_view link) {
  static const core::EffectInfo kOcean = tablesOf(effects::ocean::kInfo);
  static const core::EffectInfo kStorm = tablesOf(effects::storm::kInfo);
  static constexpr std::array kSeas{&kOcean, &kStorm};
  return player().emplace(kSeas, link);
}

// With no `normals`, only heights are worked out.
EXPORT void squall_sample(const glm::dvec2* places, size_t count, float* heights, glm::vec3* normals,
                          glm::vec3* velocities) {
  const effects::ocean::Ocean& sea = ocean();
  for (size_t i = 0; i < count; ++i) {
    if (normals == nullptr) {
      heights[i] = static_cast<float>(*sea.heightAt(places[i]));
      continue;
    }
    const auto surface = sea.surfaceAt(places[i]);
    heights[i] = surface.height;
    normals[i] = surface.normal;
    velocities[i] = surface.velocity;
  }
}

}  // namespace squall::bridge
