#include "effects/ocean/render/trail_pass.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/pass.hpp"

namespace squall::effects::ocean {
namespace {

constexpr int kTexels = 512;
constexpr double kExtent = 160;  // Metres.

gfx::Texture window() { return gfx::Texture{{glm::ivec2{Wake::kCells}}}; }

}  // namespace

TrailPass::TrailPass(Shading& shading)
    : shading_{shading},
      map_{shading.device, {{glm::ivec2{kTexels}}}},
      windows_{window(), window()},
      texels_(Wake::kCells * Wake::kCells) {}

void TrailPass::uploadWindows() {
  for (int i = 0; i < Wake::kWindows; ++i) {
    const sim::HeightField* field = shading_.ocean.wake().window(i);
    uvs_[i] = {};
    if (field == nullptr) continue;
    if (i > 0) mark(field->centre, static_cast<float>(0.7 * field->extent().x));
    field->pack(Wake::kRanges, texels_);
    windows_[i].upload(texels_.data());
    uvs_[i] = {1 / field->extent().x, 0.5 + (shading_.sight.origin - field->centre) / field->extent(), 1};
  }
  uvs_.back() = {1 / kExtent, 0.5 + (shading_.sight.origin - centre_) / kExtent, 1};
}

void TrailPass::bind(gfx::Program& program) const {
  program.set("uWindows", uvs_).set("uHull", windows_[0]).set("uRings", windows_[1]).set("uTrails", map_.texture());
  program.set("uMarked", marked_);
}

void TrailPass::mark(glm::dvec2 place, float radius) {
  const glm::vec2 local{place - shading_.sight.origin};
  const glm::vec4 along{local, glm::vec2{local.x + local.y, local.x - local.y} * std::sqrt(0.5F)};
  marked_ = {glm::min(marked_[0], along - radius), glm::max(marked_[1], along + radius)};
}

void TrailPass::add(glm::dvec2 place, float radius, float foam, float shadow) {
  const glm::vec3 disc = glm::vec3{place - centre_, radius} * static_cast<float>(2 / kExtent);
  // The edge must stay empty, because it is repeated over the rest of the sea.
  const float room = std::min((0.99F - disc.z - std::max(std::abs(disc.x), std::abs(disc.y))) * 8, 1.0F);
  if (room <= 0) return;
  mark(place, radius);
  discs_.add({disc, {foam * room, shadow * room, 0}});
}

void TrailPass::addBody(const Body& body) {
  if (!body.present) return;
  const Fix fix = body.fix.coasted(shading_.ocean.seaTime());
  // Too faint to see, this tells the sea where to look for sunken parts.
  const float sunk = std::clamp(body.floater.level - body.floater.pose.x, 0.0F, 10.0F);
  if (shading_.quality() != core::Quality::Low)
    add(fix.place, (body.shape == Shape::Boat ? 8 : 4) + 3 * sunk, 0, 0.005F);
  if (sunk > 2) return;
  const float churn =
      std::min(0.25F * static_cast<float>(std::abs(fix.speed)) + 0.2F * shading_.scene.waveHeight, 1.0F);
  if (body.shape != Shape::Boat) return add(fix.place, 1.5F, 0.3F + 0.4F * churn, 0);

  const glm::vec3& sun = shading_.scene.sun;
  const glm::dvec2 cast = glm::dvec2{-sun.x, -sun.z} / std::max<double>(sun.y, 0.3);
  const glm::dvec2 ahead = sim::bearingVector(fix.bearing);
  for (int i = 0; i < 12; ++i) {
    const float along = (i + 0.5F) / 12;
    const glm::vec3 waterline = hullPoint(along, 0.5F);
    const glm::dvec2 place = fix.place - ahead * double{waterline.z};
    add(place, waterline.x * 1.15F + 1.1F, churn * (0.9F + 0.7F * along), 0);
    add(place + cast * 0.7, waterline.x + 0.6F, 0, 0.85F);
    if (i > 1 && i < 5) add(place + cast * 1.9, 1.4F, 0, 0.85F);  // The wheelhouse.
  }
}

void TrailPass::draw() {
  const Ocean& ocean = shading_.ocean;
  const Viewpoint& view = shading_.sight.viewpoint;
  // The map lies ahead of the eye, and moves by whole texels.
  const glm::vec3 gaze = glm::normalize(view.camera.target - view.camera.eye);
  const double range =
      std::min<double>(std::abs(view.altitude) / std::max(std::abs(gaze.y), 0.05F), 45 + view.altitude);
  centre_ = glm::floor((view.place + glm::dvec2{gaze.x, gaze.z} * range) * (kTexels / kExtent)) * (kExtent / kTexels);

  marked_ = {glm::vec4{1e4F}, glm::vec4{-1e4F}};
  for (const Wake::Patch& patch : ocean.wake().patches()) {
    const auto age = static_cast<float>(ocean.seaTime() - patch.birth);
    const auto left = static_cast<float>(1 - age / patch.life);
    if (left <= 0) continue;
    const glm::vec2 drifted = patch.drift * (age / (1 + 0.3F * age));
    const float foam = patch.strength * left * (0.5F + 0.6F / (1 + age));
    add(patch.place + glm::dvec2{drifted}, patch.radius * (1 + 0.45F * std::sqrt(age)), foam, 0);
  }
  for (const Body& body : ocean.fleet().bodies()) addBody(body);
  uploadWindows();
  gfx::begin({.surface = map_.surface(), .clearColor = glm::vec4{0, 0, 128, 128} / 255.0F});
  gfx::Program& slopes = shading_.use("ocean/wake.vert", "ocean/wake.frag");
  bind(slopes);
  // At low the hull's waves move the surface, but do not tilt it.
  std::array drawn = uvs_;
  if (shading_.quality() == core::Quality::Low) drawn[0].w = 0;
  slopes.set("uWindows", drawn);
  gfx::drawQuads(Wake::kWindows);
  gfx::apply({.blend = gfx::Blend::Max});
  shading_.use("ocean/trail.vert", "ocean/trail.frag");
  discs_.draw();
}

}  // namespace squall::effects::ocean
