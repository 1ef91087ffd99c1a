#include "render/layers/clouds.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace squall::render {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr double kTurnPeriod = 3600;  // Seconds for a baked panorama to pass once around the sky.
constexpr double kRelights = 24;      // In that time, as the sun's bearing from it changes.
constexpr glm::ivec2 kBakedSize{2560, 300};
constexpr glm::ivec2 kProbes{13, 7};  // Rays through the picture, which fall less than a tile apart.

}  // namespace

Clouds::Clouds(const Setup& setup)
    : setup_{setup}, panorama_{setup.pipeline({.fragment = "passes/sky/clouds.frag", .defines = "PANORAMA"})} {
  if (setup.tier.cloudScale > 0) picture_ = setup.pipeline({.fragment = "passes/sky/clouds.frag"});
}

void Clouds::march(const gfx::Pipeline& pipeline, const gfx::Target& target, int steps, glm::ivec2 from,
                   glm::ivec2 to) {
  const glm::ivec2 size = target.texture().size();
  const glm::ivec2 low = from * size / kTiles;
  const glm::ivec2 high = to * size / kTiles;
  setup_.device.set(blocks::Sky{.toSun = toSun_, .steps = steps, .cloudMap = size});
  setup_.device.begin({target.surface()});
  glViewport(low.x, low.y, high.x - low.x, high.y - low.y);
  pipeline.drawFullscreen();
}

// Bakes from the horizon up to a ray, and a little to each side of it.
void Clouds::bakeTowards(glm::vec3 ray, float fieldOfView) {
  const float column = (std::atan2(ray.x, -ray.z) / (2 * kPi) + turn_ + 1) * kTiles.x;
  const float height = std::sqrt(std::asin(std::clamp(ray.y, 0.0F, 1.0F)) * 2 / kPi) + 0.01F;
  const int top = std::min(static_cast<int>(height * kTiles.y), kTiles.y - 1);
  const float reach = ray.y > 0.75F ? kTiles.x / 2.0F : 0.15F + 0.5F * fieldOfView;  // Overhead, every bearing is near.
  for (int x = static_cast<int>(std::floor(column - reach)); x <= static_cast<int>(column + reach); ++x) {
    for (glm::ivec2 tile{(x + kTiles.x) % kTiles.x, 0}; tile.y <= top; ++tile.y) {
      if (!baked_[tile.y * kTiles.x + tile.x]) march(panorama_, *fine_, setup_.tier.cloudSteps, tile, tile + 1);
      baked_.set(tile.y * kTiles.x + tile.x);
    }
  }
}

void Clouds::bakeInView(const Frame& frame) {
  const glm::ivec2 size = glm::min(kBakedSize, setup_.device.caps().maxSize);
  gfx::ensure(fine_, setup_.device, {{size, gfx::Format::Rgba8, gfx::Wrap::Repeat}});
  const glm::mat3 clipToRay = frame.camera.clipToRay();
  for (int i = 0; i < kProbes.x * kProbes.y; ++i) {
    const glm::vec2 clip = 2.0F * glm::vec2{i % kProbes.x, i / kProbes.x} / glm::vec2{kProbes - 1} - 1.0F;
    const glm::vec3 ray = glm::normalize(clipToRay * glm::vec3{clip, 1});
    if (ray.y > -0.2F * frame.camera.fieldOfView) bakeTowards(ray, frame.camera.fieldOfView);
  }
}

float Clouds::turnAt(double time) const { return picture_ ? 0 : static_cast<float>(glm::fract(time / kTurnPeriod)); }

bool Clouds::update(const Frame& frame, float cover, double time) {
  if (!billows_) billows_ = setup_.upload(sim::billowPattern());
  setup_.device.set("uBillows", *billows_);
  const int side = setup_.tier.skyMapSize;
  gfx::ensure(coarse_, setup_.device, {{{2 * side, side / 4}, gfx::Format::Rgba8, gfx::Wrap::Repeat}});

  glm::vec3 toSun = frame.lights.toSun;
  if (!picture_) {
    turn_ = turnAt(time);
    const auto angle = static_cast<float>(2 * kPi * std::round(turn_ * kRelights) / kRelights);
    toSun = {toSun.x * std::cos(angle) - toSun.z * std::sin(angle), toSun.y,
             toSun.z * std::cos(angle) + toSun.x * std::sin(angle)};
  }
  const bool changed = picture_ || cover != cover_ || toSun != toSun_;
  cover_ = cover;
  toSun_ = toSun;
  if (changed) {
    march(panorama_, *coarse_, std::min(setup_.tier.cloudSteps, 24));
    baked_.reset();
  }
  if (picture_) {
    gfx::ensure(fine_, setup_.device, {{frame.scaled(setup_.tier.cloudScale)}});
    march(*picture_, *fine_, setup_.tier.cloudSteps);
  } else {
    bakeInView(frame);
  }
  return changed;
}

}  // namespace squall::render
