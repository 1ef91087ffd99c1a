#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <vector>

namespace squall::sim {

// What "art/ocean/paint.glsl" paints over a part's colour.
enum class Livery : std::uint8_t { Plain, Hull, Planks, Wheelhouse, Cloth, Lamp };

// Builds a mesh out of smooth sheets. Each part takes the paint last chosen.
class Modeller {
 public:
  struct Vertex {
    glm::vec3 place;
    glm::vec3 normal;
    glm::vec4 paint;
    glm::vec3 uv;  // z: how open it is to the sky; or the radius of a line, whose normal is its direction.
  };

  static constexpr float kCore = 0.6F;  // Of a rod's radius.

  // `colour` is 0xRRGGBB in sRGB.
  Modeller& paint(unsigned colour, Livery livery = Livery::Plain);

  // `point(u, v)` maps the unit square. It shows from the side of du x dv.
  template <class Function>
  Modeller& sheet(int columns, int rows, const Function& point) {
    return sheet(columns, rows, &point, [](const void* self, float u, float v) -> glm::vec3 {
      return (*static_cast<const Function*>(self))(u, v);
    });
  }
  // Makes the last sheet show from behind too.
  Modeller& bothSides();
  // Turns an outline of (radius, distance along `axis`) about a line, with hard edges between its segments.
  Modeller& turned(const glm::vec3& base, const glm::vec3& axis, int sides, std::initializer_list<glm::vec2> outline);
  Modeller& rod(const glm::vec3& from, const glm::vec3& to, float radius);
  // A ribbon with smooth edges at any quality. `radii` are at its two ends. A slender rod is one of these around a
  // solid core, which casts its shadow and reflection; under 3 cm it has no core.
  Modeller& line(const glm::vec3& from, const glm::vec3& to, glm::vec2 radii);
  Modeller& ring(const glm::vec3& centre, const glm::vec3& axis, float radius, float thickness);
  Modeller& box(const glm::vec3& centre, const glm::vec3& half);

  std::vector<Vertex> vertices;
  std::vector<std::uint16_t> indices;
  std::vector<std::uint16_t> lineIndices;  // Drawn apart, by line.vert.

 private:
  Modeller& sheet(int columns, int rows, const void* self, glm::vec3 (*point)(const void*, float, float));

  glm::vec4 paint_{1};
  size_t lastSheet_ = 0;  // Its first index.
};

// Two triangles for each cell of a grid whose vertices, numbered from `first`, are in rows.
void appendGridIndices(std::vector<std::uint16_t>& indices, int columns, int rows, size_t first = 0);

// A unit vector square to a unit `axis`, `turns` of the way round it.
[[nodiscard]] glm::vec3 around(const glm::vec3& axis, float turns);

}  // namespace squall::sim
