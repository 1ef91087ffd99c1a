#include "render/layers/solids.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "render/layers/grid.hpp"

namespace squall::render {
namespace {

constexpr gfx::Depth kSolid = gfx::Depth::TestAndWrite;
constexpr glm::ivec2 kFarCells{52, 18};
constexpr glm::ivec2 kNearCells{200, 150};

gfx::Mesh upload(const sim::Modeller& model, std::span<const std::uint16_t> indices) {
  gfx::Mesh mesh{{.vertex = {3, 3, 4, 3}, .instance = {3, 3, 3, 4}}};
  if (indices.empty()) return mesh;
  mesh.setVertices(model.vertices);
  mesh.setIndices(indices);
  return mesh;
}

}  // namespace

// Offscreen the model may be mirrored, which turns its faces round, so nothing is culled there.
Finishes::Finishes(const Setup& setup, std::string_view vertex, std::string_view fragment, gfx::Cull cull, bool dives,
                   bool spare)
    : dry_{setup.pipeline({vertex, fragment, "", {.depth = kSolid, .cull = cull}, spare || dives})},
      diving_{setup.pipeline({vertex, fragment, "DIVE", {.depth = kSolid, .cull = cull}, spare || !dives})} {
  if (setup.tier.mirrorScale > 0)
    offscreen_ = setup.pipeline({vertex, fragment, "OFFSCREEN", {.depth = kSolid}, spare});
}

// The modeller's sheets are wound clockwise.
Solids::Solids(const Setup& setup, Data first)
    : Layer{setup},
      data{std::move(first)},
      faces_{setup, "passes/solid/model.vert", "passes/solid/model.frag", gfx::Cull::Front, data.dives, false},
      lid_{setup.pipeline({"passes/solid/depth.vert", "passes/solid/depth.frag", "", {gfx::Blend::Over, kSolid}})},
      lines_{setup.pipeline(
          {"passes/solid/line.vert", "passes/solid/line.frag", "", {gfx::Blend::Over, gfx::Depth::Test}})},
      meshes_(data.batches.size()) {
  if (setup.tier.shadowSize > 0) {
    shadow_ = setup.pipeline({"passes/solid/depth.vert", "passes/solid/depth.frag", "SHADOW", {.depth = kSolid}});
  }
}

void Solids::drawShadow(const Frame& frame) {
  const std::vector<Instance>& casters = data.batches.front().instances;
  const glm::vec3 sun = frame.lights.toSun;
  const glm::vec3 side = sim::around(sun, 0);
  const glm::mat3 toLight = glm::transpose(glm::mat3{side, glm::cross(sun, side), -sun}) / data.shadowReach;
  toShadow_ = glm::mat4{toLight};
  if (!casters.empty()) toShadow_[3] = {-(toLight * (casters[0].place + glm::vec3{0, data.shadowLift, 0})), 1};
  gfx::ensure(shadowMap_, device_, {{glm::ivec2{setup_.tier.shadowSize}, gfx::Format::R8}, true});
  device_.begin({shadowMap_->surface(), glm::vec4{1}, true});
  device_.set(blocks::Solids{toShadow_});
  if (!casters.empty()) shadow_->draw(meshes_.front()->faces);
  shadowMap_->finish();
  device_.set("uShadow", shadowMap_->texture());
}

void Solids::prepare(const Frame& frame) {
  for (size_t i = 0; const Batch& batch : data.batches) {
    auto& meshes = meshes_[i++];
    if (batch.instances.empty()) continue;
    if (!meshes) {
      const sim::Modeller model = batch.build();
      meshes.emplace(upload(model, model.indices), upload(model, model.lineIndices));
    }
    meshes->faces.setInstances(batch.instances);
    meshes->lines.setInstances(batch.instances);
  }
  if (shadow_) drawShadow(frame);
  if (setup_.tier.mirrorScale == 0) return;
  gfx::ensure(sunken_, device_, {{frame.scaled(setup_.tier.mirrorScale), setup_.lightFormat()}, true});
  device_.begin({sunken_->surface(), glm::vec4{0}, true});
  if (data.refracts) drawFaces(faces_.offscreen(), -1);
  sunken_->finish();
  device_.set("uSunken", sunken_->texture());
}

void Solids::drawFaces(const gfx::Pipeline& pipeline, float side) {
  device_.set(blocks::Solids{toShadow_, side});
  for (size_t i = 0; const Batch& batch : data.batches) {
    const auto& meshes = meshes_[i++];
    if (batch.instances.empty() || (batch.isLid && side != 0) || (!batch.floats && side < 0)) continue;
    (batch.isLid ? lid_ : pipeline).draw(meshes->faces);
  }
}

void Solids::drawLines(float side) {
  device_.set(blocks::Solids{toShadow_, side});
  for (size_t i = data.batches.size(); i-- > 0;) {
    if (!data.batches[i].instances.empty()) lines_.draw(meshes_[i]->lines);
  }
}

void Solids::drawMirrored(const Frame& /*frame*/) { drawFaces(faces_.offscreen(), 1); }

void Solids::draw(const Frame& /*frame*/) { drawFaces(faces_.inPicture(data.dives), 0); }

Terrain::Terrain(const Setup& setup, const Data& first, bool spare)
    : Layer{setup},
      data{first},
      ground_{setup, "passes/solid/terrain.vert", "passes/solid/terrain.frag", gfx::Cull::Back, first.dives, spare} {}

void Terrain::drawGround(const gfx::Pipeline& pipeline, bool near, float side) {
  const glm::ivec2 cells = near ? kNearCells : kFarCells;
  auto& mesh = meshes_[near ? 1 : 0];
  if (!mesh) mesh = gridMesh(cells);
  device_.set(blocks::Terrain{data.plot, cells, side});
  pipeline.draw(*mesh);
}

}  // namespace squall::render
