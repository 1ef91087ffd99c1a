#include "render/layers/trails.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace squall::render {
namespace {

constexpr int kTexels = 512;
constexpr double kExtent = 160;  // Metres.

// The map lies ahead of the eye, and moves by whole texels.
glm::dvec2 centreFor(const core::Camera& camera, glm::dvec2 origin) {
  const glm::vec3 gaze = glm::normalize(camera.target - camera.eye);
  const double height = std::abs(camera.eye.y);
  const double range = std::min(height / std::max(std::abs(gaze.y), 0.05F), 45 + height);
  const glm::dvec2 ahead = origin + glm::dvec2{camera.eye.x, camera.eye.z} + glm::dvec2{gaze.x, gaze.z} * range;
  return glm::floor(ahead * (kTexels / kExtent)) * (kExtent / kTexels);
}

}  // namespace

Trails::Trails(const Setup& setup)
    : setup_{setup},
      slopes_{setup.pipeline({"passes/sea/wake.vert", "passes/sea/wake.frag"})},
      discs_{setup.pipeline({"passes/sea/trail.vert", "passes/sea/trail.frag", "", {gfx::Blend::Max}})} {
  charted_.reserve(1024);
}

blocks::Trails Trails::chart(const Data& data, const core::Camera& camera, glm::dvec2 origin,
                             std::vector<Disc>& discs) {
  const glm::dvec2 centre = centreFor(camera, origin);
  blocks::Trails block{.marked = {glm::vec4{1e4F}, glm::vec4{-1e4F}},
                       .ranges = {data.ranges.slope, data.ranges.slope, data.ranges.height}};
  const auto bound = [&block](glm::dvec2 local, float radius) {
    const glm::vec4 along{local, glm::dvec2{local.x + local.y, local.x - local.y} * std::sqrt(0.5)};
    block.marked[0] = glm::min(block.marked[0], along - radius);
    block.marked[1] = glm::max(block.marked[1], along + radius);
  };
  block.windows[kWindows] = {1 / kExtent, 0.5 + (origin - centre) / kExtent, 1};
  discs.clear();
  for (const auto& [place, radius, foam, shadow] : data.marks) {
    const glm::vec3 disc = glm::vec3{place - centre, radius} * static_cast<float>(2 / kExtent);
    // The edge must stay empty, because it is repeated over the rest of the sea.
    const float room = std::min((0.99F - disc.z - std::max(std::abs(disc.x), std::abs(disc.y))) * 8, 1.0F);
    if (room <= 0) continue;
    bound(place - origin, radius);
    discs.push_back({disc, {foam * room, shadow * room, 0}});
  }
  for (int i = 0; i < kWindows; ++i) {
    const sim::HeightField* field = data.windows[i];
    if (field == nullptr) continue;
    bound(field->centre - origin, static_cast<float>((i == 0 ? 0.3 : 0.7) * field->extent().x));
    block.windows[i] = {1 / field->extent().x, 0.5 + (origin - field->centre) / field->extent(), 1};
  }
  return block;
}

void Trails::draw(const Data& data, const core::Camera& camera, glm::dvec2 origin) {
  gfx::Device& device = setup_.device;
  device.set(chart(data, camera, origin, charted_));
  for (const Disc& disc : charted_) squares_.add(disc);
  for (int i = 0; i < kWindows; ++i) {
    const sim::HeightField* field = data.windows[i];
    const glm::ivec2 size = field != nullptr ? field->size : glm::ivec2{1};
    if (!windows_[i] || (field != nullptr && windows_[i]->size() != size))
      windows_[i].emplace(gfx::Texture::Description{size});
    device.set(i == 0 ? "uHull" : "uRings", *windows_[i]);
    if (field == nullptr) continue;
    texels_.resize(size.x * size.y);
    field->pack(data.ranges, texels_);
    windows_[i]->upload(texels_.data());
  }

  const int side = setup_.tier.lean ? kTexels / 2 : kTexels;
  device.begin({gfx::ensure(map_, device, {{glm::ivec2{side}}}).surface(), glm::vec4{0, 0, 128, 128} / 255.0F});
  slopes_.drawSprites(kWindows);
  squares_.draw(discs_);
  device.set("uTrails", map_->texture());
}

}  // namespace squall::render
