#include "effects/ocean/render/solid_pass.hpp"

#include <algorithm>

#include "effects/ocean/models.hpp"
#include "gfx/pass.hpp"

namespace squall::effects::ocean {
namespace {

constexpr float kShadowReach = 6.8F;  // The radius of a sphere around the boat, in metres.
constexpr glm::vec2 kLand{310, 246};  // The part of the island that can show above water.
constexpr float kRidge = 9;           // Metres from its centre to the line of its peaks.
constexpr double kFurthestIsland = 6e4;

gfx::Mesh upload(const Modeller& model, bool lines = false) {
  gfx::Mesh mesh{{.vertex = {3, 3, 4, 3}}};
  mesh.setVertices(model.vertices);
  mesh.setIndices(lines ? model.lineIndices : model.indices);
  return mesh;
}

// The modeller's sheets are wound clockwise.
gfx::State solid(unsigned variant) {
  return {.depth = gfx::Depth::TestAndWrite, .cull = (variant & kMirrored) != 0 ? gfx::Cull::Back : gfx::Cull::Front};
}

glm::mat4 placed(const glm::mat3& axes, glm::vec3 place) {
  glm::mat4 matrix{axes};
  matrix[3] = {place, 1};
  return matrix;
}

}  // namespace

bool SolidPass::anyBodies() const { return std::ranges::any_of(shading_.ocean.fleet().bodies(), &Body::present); }

bool SolidPass::islandInView() const {
  if (shading_.ocean.sea().island() == nullptr) return false;
  const glm::dvec2 centre = glm::dvec2{Island::kCentre} - shading_.sight.origin;
  TileGrid bounds = shading_.tiles;  // A tile of no size, with a margin that holds the island.
  bounds.size = 0;
  bounds.margin = Island::kSize / 3;
  const glm::mat4 moved = shading_.sight.viewProjection * placed(glm::mat3{1}, {centre.x, 0, centre.y});
  return glm::length(centre) < kFurthestIsland && bounds.visible({0, 0}, moved);
}

const gfx::Mesh& SolidPass::meshOf(Shape shape) {
  auto& mesh = shapes_[static_cast<size_t>(shape)];
  if (mesh) return *mesh;
  const Modeller model = modelOf(shape);
  if (!model.lineIndices.empty()) lines_[static_cast<size_t>(shape)] = upload(model, true);
  return mesh.emplace(upload(model));
}

gfx::Program& SolidPass::use(unsigned variant) {
  return shading_.use("ocean/model.vert", "ocean/model.frag", variant).set("uShadowProjection", shadowProjection_);
}

void SolidPass::drawBody(gfx::Program& program, const Body& body, const gfx::Mesh& mesh) const {
  const Ocean& ocean = shading_.ocean;
  glm::vec3 place = shading_.sight.local(body.position(ocean.seaTime()));
  float level = body.floater.level;
  if (body.shape != Shape::Boat) {
    // Something this small also rides the third cascade, which the probes leave out.
    const glm::vec3 ride = ocean.sea().shiftAt(body.fix.place) - ocean.sea().shiftAt(body.fix.place, 2);
    place += ride * std::clamp(1.5F + place.y - level, 0.0F, 1.0F);
    level += ride.y;
  }
  program.set("uModel", placed(body.axes(ocean.seaTime()), place)).set("uLevel", level);
  mesh.draw();
}

void SolidPass::prepare() {
  const Body& boat = shading_.ocean.fleet().boat();
  shadowed_ = boat.present && shading_.quality() != core::Quality::Low;
  if (!shadowed_) return;
  const glm::vec3 sun = shading_.scene.sun;
  const glm::vec3 side = around(sun, 0);
  const glm::mat3 toLight = glm::transpose(glm::mat3{side, glm::cross(sun, side), -sun}) / kShadowReach;
  const glm::vec3 centre = shading_.sight.local(boat.position(shading_.ocean.seaTime())) + glm::vec3{0, 2, 0};
  shadowProjection_ = placed(toLight, -(toLight * centre));
  gfx::ensure(shadow_, shading_.device, {{glm::ivec2{384}, gfx::Format::R8}, true});
  gfx::begin({shadow_->surface(), glm::vec4{1}, true, solid(kMirrored)});
  drawBody(use(kShadow), boat, meshOf(Shape::Boat));
}

void SolidPass::draw(unsigned variant) {
  const bool inPicture = variant == 0;
  variant |= shading_.common;
  gfx::apply(solid(variant));
  const Fleet& fleet = shading_.ocean.fleet();
  if (fleet.boat().present) {
    gfx::Program& program = use(variant | (inPicture && shadowed_ ? kShadowed : 0));
    if (shadowed_) program.set("uShadowMap", shadow_->texture());
    drawBody(program, fleet.boat(), meshOf(Shape::Boat));
  }
  gfx::Program* program = nullptr;
  for (const Body& body : fleet.bodies().subspan(1)) {
    if (!body.present) continue;
    if (program == nullptr) program = &use(variant);
    drawBody(*program, body, meshOf(body.shape));
  }
  if ((variant & kSunken) == 0 && islandInView() && (!inPicture || islandIsNear())) drawIsland(variant);

  if (!inPicture || !fleet.boat().present || (variant & kUnder) != 0) return;
  if (!lid_) lid_ = upload(boatLid());
  gfx::apply({.blend = gfx::Blend::Over, .depth = gfx::Depth::TestAndWrite});
  drawBody(use(kLid), fleet.boat(), *lid_);
}

glm::vec3 SolidPass::islandCentre() const { return shading_.sight.local({Island::kCentre.x, 0, Island::kCentre.y}); }

bool SolidPass::islandIsNear() const {
  return shading_.quality() == core::Quality::High || glm::distance(islandCentre(), shading_.scene.eye) < 260;
}

void SolidPass::drawFarIsland() {
  if (islandInView() && !islandIsNear()) drawIsland(shading_.common);
}

void SolidPass::drawLines() {
  gfx::apply({.blend = gfx::Blend::Over, .depth = gfx::Depth::Test});
  gfx::Program& program = shading_.use("ocean/line.vert", "ocean/line.frag");
  if (islandInView() && !islandIsNear()) {
    if (!palms_[0]) palms_[0] = upload(palms(*shading_.ocean.sea().island(), false), true);
    program.set("uModel", placed(glm::mat3{1}, islandCentre()));
    palms_[0]->draw();
  }
  for (const Body& body : shading_.ocean.fleet().bodies()) {
    const auto& lines = lines_[static_cast<size_t>(body.shape)];
    if (body.present && lines) drawBody(program, body, *lines);
  }
}

void SolidPass::drawIsland(unsigned variant) {
  const glm::vec3 centre = islandCentre();
  const bool near = (variant & kMirrored) == 0 && islandIsNear();
  const glm::ivec2 cells = near ? glm::ivec2{132, 100} : glm::ivec2{52, 18};
  auto& terrain = terrain_[near ? 1 : 0];
  if (!terrain) terrain = gridMesh(cells.x, cells.y);
  const glm::vec2 extent = (variant & kUnder) != 0 ? glm::vec2{Island::kSize} : kLand;
  gfx::apply(
      {.depth = gfx::Depth::TestAndWrite, .cull = (variant & kMirrored) != 0 ? gfx::Cull::Front : gfx::Cull::Back});
  shading_.use("ocean/island.vert", "ocean/island.frag", variant | (near ? kNear : 0))
      .set("uPlot", glm::vec4{extent / 2.0F, centre.x, centre.z - kRidge})
      .set("uCells", glm::vec2{cells});
  terrain->draw();

  if (!near || (variant & kUnder) != 0) return;
  if (!palms_[1]) palms_[1] = upload(palms(*shading_.ocean.sea().island(), true));
  gfx::apply(solid(variant));
  use(variant).set("uModel", placed(glm::mat3{1}, centre)).set("uLevel", 0.0F);
  palms_[1]->draw();
}

}  // namespace squall::effects::ocean
