#include "effects/ripple/leaves.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "core/random.hpp"

namespace squall::effects::ripple {

Leaf floatLeaf(int seed, int index, glm::dvec2 extent, const sim::HeightField& surface) {
  core::Random random{seed, index, 1};
  // Steps of the golden angle keep leaves apart, around a clear middle.
  const double bearing = 2.39996 * index + 2.5 * seed;
  const double distance = index < 5 ? random.uniform(0.33, 0.42) : random.uniform(0.2, 0.5);
  const glm::dvec2 home = distance * extent * glm::dvec2{std::cos(bearing), std::sin(bearing)};
  const double radius = std::sqrt(extent.x * extent.y) * random.uniform(0.05, 0.068);

  // A stiff leaf feels the water across its whole width.
  const double reach = 0.3 * radius;
  const auto height = [&](double x, double z) { return surface.heightAt(home + reach * glm::dvec2{x, z}); };
  const glm::dvec2 rise{height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1)};
  const glm::dvec2 slope = glm::clamp(rise / (2 * reach), -0.3, 0.3);
  const double lift = (2 * height(0, 0) + height(1, 0) + height(-1, 0) + height(0, 1) + height(0, -1)) / 6;
  // Water under a wave moves in circles: towards the crest by its slope over the wavenumber.
  const glm::dvec2 place = home + slope * radius;
  return {.centre = {place.x, lift, place.y},
          .radius = static_cast<float>(radius),
          .slope = slope,
          .angle = static_cast<float>(random.uniform(0, 6.283) + slope.x - slope.y),
          .kind = static_cast<float>(glm::fract(0.381966 * (index + seed - 1) + 0.05))};
}

}  // namespace squall::effects::ripple
