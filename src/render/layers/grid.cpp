#include "render/layers/grid.hpp"

#include <glm/common.hpp>
#include <vector>

#include "sim/modeller.hpp"

namespace squall::render {

std::vector<glm::vec2> gridVertices(glm::ivec2 cells) {
  std::vector<glm::vec2> vertices((cells.x + 1) * (cells.y + 1));
  for (int i = 0; glm::vec2& vertex : vertices) {
    vertex = {i % (cells.x + 1), i / (cells.x + 1)};
    ++i;
  }
  return vertices;
}

gfx::Mesh gridMesh(glm::ivec2 cells, bool instanced) {
  std::vector<std::uint16_t> indices;
  sim::appendGridIndices(indices, cells.x, cells.y);
  gfx::Mesh mesh = instanced ? gfx::Mesh{{.vertex = {2}, .instance = {3}}} : gfx::Mesh{{.vertex = {2}}};
  mesh.setVertices(gridVertices(cells));
  mesh.setIndices(indices);
  return mesh;
}

glm::vec3 tiling(glm::dvec2 origin, double size) { return {1 / size, glm::fract(origin / size)}; }

}  // namespace squall::render
