#include "effects/ocean/render/cloud_map.hpp"

#include <cmath>
#include <numbers>

#include "gfx/pass.hpp"

namespace squall::effects::ocean {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr std::array kFineSizes{glm::ivec2{2560, 300}, glm::ivec2{4096, 440}, glm::ivec2{6144, 640}};  // By quality.
constexpr glm::ivec2 kProbes{13, 7};  // Rays through the picture, which fall less than a tile apart.

}  // namespace

CloudMap::CloudMap(Shading& shading)
    : shading_{shading}, coarse_{shading.device, {{{640, 80}, gfx::Format::Rgba8, gfx::Wrap::Repeat}}} {}

void CloudMap::bake(const gfx::Target& target, glm::ivec2 from, glm::ivec2 to) {
  const glm::ivec2 size = target.texture().size();
  const glm::ivec2 low = from * size / kTiles;
  const glm::ivec2 high = to * size / kTiles;
  gfx::begin({.surface = target.surface()});
  glViewport(low.x, low.y, high.x - low.x, high.y - low.y);
  shading_.use("lib/fullscreen.vert", "ocean/clouds.frag").set("uCover", cover_).set("uSize", glm::vec2{size});
  gfx::drawFullscreen();
}

// Bakes from the horizon up to a ray, and a little to each side of it.
void CloudMap::bakeTowards(glm::vec3 ray, float turn) {
  const float column = (std::atan2(ray.x, -ray.z) / (2 * kPi) + turn + 1) * kTiles.x;
  const float height = std::sqrt(std::asin(std::clamp(ray.y, 0.0F, 1.0F)) * 2 / kPi) + 0.01F;
  const int top = std::min(static_cast<int>(height * kTiles.y), kTiles.y - 1);
  // Overhead, every bearing is near.
  const float reach = ray.y > 0.75F ? kTiles.x / 2.0F : 0.15F + 0.5F * shading_.sight.camera.fieldOfView;
  for (int x = static_cast<int>(std::floor(column - reach)); x <= static_cast<int>(column + reach); ++x) {
    for (glm::ivec2 tile{(x + kTiles.x) % kTiles.x, 0}; tile.y <= top; ++tile.y) {
      if (!baked_[tile.y * kTiles.x + tile.x]) bake(*fine_, tile, tile + 1);
      baked_.set(tile.y * kTiles.x + tile.x);
    }
  }
}

bool CloudMap::update(float turn) {
  const float cover = shading_.values().real("clouds");
  const glm::ivec2 size = glm::min(kFineSizes[static_cast<size_t>(shading_.quality())], shading_.device.maxSize());
  const bool changed = cover != std::exchange(cover_, cover);
  if (changed) bake(coarse_, {0, 0}, kTiles);
  if (changed || fine().size() != size) baked_.reset();
  gfx::ensure(fine_, shading_.device, {{size, gfx::Format::Rgba8, gfx::Wrap::Repeat}});
  if (shading_.sight.viewpoint.underwater()) return changed;
  const glm::mat3 clipToRay = shading_.sight.camera.clipToRay();
  for (int i = 0; i < kProbes.x * kProbes.y; ++i) {
    const glm::vec2 clip = 2.0F * glm::vec2{i % kProbes.x, i / kProbes.x} / glm::vec2{kProbes - 1} - 1.0F;
    const glm::vec3 ray = glm::normalize(clipToRay * glm::vec3{clip, 1});
    if (ray.y > -0.2F * shading_.sight.camera.fieldOfView) bakeTowards(ray, turn);
  }
  return changed;
}

}  // namespace squall::effects::ocean
