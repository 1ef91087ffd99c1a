#include "effects/ripple/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/trigonometric.hpp>

namespace squall::effects::ripple {
namespace {

constexpr int kMaxCells = 384 * 240;
constexpr int kSponge = 24;  // Cells, at the least.
// Under this width, in metres, so few cells are less than a wavelength, and would reflect waves as a wall does.
constexpr double kSmallPond = 0.5;
constexpr float kReach = 0.24F;  // The tangent of half the view's angle along its longer side.

// The lengths that transform quickly.
constexpr std::array kSides{64,  72,  80,  96,  120, 128, 144, 160, 192, 200, 216,
                            240, 256, 288, 320, 360, 384, 400, 432, 480, 512, 640};

}  // namespace

Grid Grid::covering(glm::dvec2 extent, bool walls) {
  const double shortfall = std::max(1 - std::max(extent.x, extent.y) / kSmallPond, 0.0);
  const int sponge = walls ? 0 : kSponge + static_cast<int>(3 * kSponge * std::sqrt(shortfall));
  Grid best;
  double leastCost = HUGE_VAL;
  for (const int x : kSides) {
    for (const int y : kSides) {
      const glm::dvec2 fit = extent / glm::dvec2{x - 2 * sponge, y - 2 * sponge};
      const double cell = std::max(fit.x, fit.y);
      // Walls belong at the picture's edges, which is worth coarser cells.
      const double cost = cell * (walls ? std::pow(cell / std::min(fit.x, fit.y), 4) : 1);
      if (x * y > kMaxCells || std::min(x, y) <= 2 * sponge || cost >= leastCost) continue;
      leastCost = cost;
      best = {{x, y}, cell, sponge};
    }
  }
  // Rounding up by at most 1% keeps the grid, and so the waves, through most small resizes.
  best.cell = std::exp(std::ceil(std::log(best.cell) * 100) / 100);
  return best;
}

Viewpoint::Viewpoint(glm::vec2 extent, float tiltDegrees) {
  const float cosine = std::cos(glm::radians(tiltDegrees));
  const float sine = std::sin(glm::radians(tiltDegrees));
  const glm::vec2 reach = kReach * extent / std::max(extent.x, extent.y);
  clipToRay = {glm::vec3{reach.x, 0, 0}, reach.y * glm::vec3{0, sine, -cosine}, glm::vec3{0, -cosine, -sine}};
  eye = {0, 1, 0};
  const glm::vec2 far = place({1, 0});
  const glm::vec2 near = place({1, 1});
  const float height = std::min(extent.x / (2 * far.x), extent.y / (near.y - far.y));
  eye = height * glm::vec3{0, 1, -(near.y + far.y) / 2};
}

glm::vec2 Viewpoint::place(glm::vec2 position) const {
  const glm::vec3 ray = clipToRay * glm::vec3{2 * position.x - 1, 1 - 2 * position.y, 1};
  const glm::vec3 hit = eye + ray * (eye.y / std::max(-ray.y, 0.01F));
  return {hit.x, hit.z};
}

}  // namespace squall::effects::ripple
