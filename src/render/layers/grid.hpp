#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "gfx/mesh.hpp"

namespace squall::render {

[[nodiscard]] std::vector<glm::vec2> gridVertices(glm::ivec2 cells);
// A grid of whole-numbered vertices at attribute 0, optionally with one vec3 for each instance.
[[nodiscard]] gfx::Mesh gridMesh(glm::ivec2 cells, bool instanced = false);

// A scale and an offset that take places measured from `origin` to the uv of a texture that repeats every `size`
// metres.
[[nodiscard]] glm::vec3 tiling(glm::dvec2 origin, double size);

}  // namespace squall::render
