#include "effects/ocean/hull.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace squall::effects::ocean {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

// Six slices, each of four columns that hold the volume of their part of the section.
std::vector<sim::Probe> boatProbes() {
  constexpr int kSlices = 6;
  constexpr int kSteps = 24;
  std::vector<sim::Probe> probes;
  for (int i = 0; i < kSlices * 2; ++i) {
    const int slice = i / 2;
    const float along = (slice + 0.5F) / kSlices;
    const glm::vec3 rail = hullPoint(along, 1);
    const float width = rail.x * (i % 2 == 0 ? 0.55F : 0.45F);
    const float inner = i % 2 == 0 ? 0 : rail.x - width;
    float area = 0;
    for (int step = 0; step < kSteps; ++step) {
      const glm::vec3 at = hullPoint(along, (step + 0.5F) / kSteps);
      area += std::clamp(at.x - inner, 0.0F, width) * (rail.y - hullPoint(along, 0).y) / kSteps;
    }
    const float height = area / width;
    const float run = hullPoint(along - 0.5F / kSlices, 0.6F).z - hullPoint(along + 0.5F / kSlices, 0.6F).z;
    for (const float side : {-1.0F, 1.0F}) {
      probes.push_back(
          {{side * (inner + width / 2), rail.y - height / 2, hullPoint(along, 0.5F).z}, height, width, area * run});
    }
  }
  return probes;
}

// Each end is four strips of the circle, of equal width and true area.
std::vector<sim::Probe> barrelProbes() {
  std::vector<sim::Probe> probes;
  for (int i = 0; i < 8; ++i) {
    const float x = (i % 4 - 1.5F) / 2;
    const float height = (std::abs(x) < 0.5F ? 1.9132F : 1.2284F) * kBarrelRadius;
    const float width = kBarrelRadius / 2;
    probes.push_back({{x * kBarrelRadius, 0, (i < 4 ? -0.29F : 0.29F) * kBarrelLength},
                      height,
                      width,
                      height * width * kBarrelLength / 2});
  }
  return probes;
}

// Four columns at half the radius on each axis have a disc's second moment.
std::vector<sim::Probe> buoyProbes() {
  std::vector<sim::Probe> probes;
  probes.reserve(4);
  for (int i = 0; i < 4; ++i) {
    probes.push_back({{(i % 2 - 0.5F) * kBuoyRadius, 0, (i < 2 ? -0.5F : 0.5F) * kBuoyRadius},
                      kBuoyHeight,
                      kBuoyRadius,
                      kPi * kBuoyRadius * kBuoyRadius * kBuoyHeight / 4});
  }
  return probes;
}

}  // namespace

float sheerHeight(float along) { return 0.95F + (along > 0.3F ? 2.0F : 2.4F) * (along - 0.3F) * (along - 0.3F); }

glm::vec3 hullPoint(float along, float up) {
  const float fore = std::max(along - 0.42F, 0.0F) / 0.58F;
  const float aft = std::max(0.42F - along, 0.0F) / 0.42F;
  const float beam = 1.8F * (1 - std::pow(fore, 2.2F + 0.9F * up)) * (1 - 0.3F * aft * aft);
  const float keel = -0.85F + 0.55F * aft * aft + 0.5F * std::pow(fore, 6.0F);
  // Sections go from a round bilge amidships to a flared V at the bow.
  const float round = std::sqrt(1 - std::pow(1 - up, 3.0F));
  const float section = round + (std::pow(up, 0.8F) - round) * fore * 0.85F;
  const float rake = (1 - up) * (1 - up * 0.55F) * (1.25F * fore * fore - 0.5F * aft * aft);
  return {beam * section, keel + (sheerHeight(along) - keel) * up, (0.48F - along) * kBoatLength + rake};
}

std::span<const sim::Probe> probesOf(Shape shape) {
  static const std::vector<sim::Probe> kProbes[]{boatProbes(), barrelProbes(), buoyProbes()};
  return kProbes[static_cast<int>(shape)];
}

}  // namespace squall::effects::ocean
