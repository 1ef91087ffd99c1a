#include "sim/modeller.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/color.hpp"

namespace squall::sim {

void appendGridIndices(std::vector<std::uint16_t>& indices, int columns, int rows, size_t first) {
  // In strips eight cells wide, so that a row's vertices are still cached for the next.
  for (int cell = 0; cell < (columns + 7) / 8 * 8 * rows; ++cell) {
    const int column = cell / (8 * rows) * 8 + cell % 8;
    if (column >= columns) continue;
    const size_t corner = first + cell / 8 % rows * (columns + 1) + column;
    for (const int offset : {0, columns + 1, 1, 1, columns + 1, columns + 2}) {
      indices.push_back(static_cast<std::uint16_t>(corner + offset));
    }
  }
}

glm::vec3 around(const glm::vec3& axis, float turns) {
  const glm::vec3 first =
      glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.9F ? glm::vec3{1, 0, 0} : glm::vec3{0, 1, 0}));
  const float angle = 2 * std::numbers::pi_v<float> * turns;
  return first * std::cos(angle) + glm::cross(axis, first) * std::sin(angle);
}

Modeller& Modeller::paint(unsigned colour, Livery livery) {
  const glm::vec3 encoded = core::fromHex(colour);
  paint_ = {encoded * encoded, static_cast<float>(livery)};
  return *this;
}

Modeller& Modeller::sheet(int columns, int rows, const void* self, glm::vec3 (*point)(const void*, float, float)) {
  constexpr float kNudge = 0.004F;
  lastSheet_ = indices.size();
  appendGridIndices(indices, columns, rows, vertices.size());
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const float u = static_cast<float>(column) / columns;
      const float v = static_cast<float>(row) / rows;
      // Normals are taken just inside the edges, where a sheet may pinch to a point.
      const float s = std::clamp(u, 2 * kNudge, 1 - 2 * kNudge);
      const float t = std::clamp(v, 2 * kNudge, 1 - 2 * kNudge);
      const glm::vec3 normal = glm::cross(point(self, s + kNudge, t) - point(self, s - kNudge, t),
                                          point(self, s, t + kNudge) - point(self, s, t - kNudge));
      vertices.push_back({point(self, u, v), glm::normalize(normal + glm::vec3{0, 1e-12F, 0}), paint_, {u, v, 1}});
    }
  }
  return *this;
}

Modeller& Modeller::turned(const glm::vec3& base, const glm::vec3& axis, int sides,
                           std::initializer_list<glm::vec2> outline) {
  for (const glm::vec2* from = outline.begin(); from + 1 != outline.end(); ++from) {
    sheet(sides, 1, [&](float u, float v) {
      const glm::vec2 at = from[0] + (from[1] - from[0]) * v;
      return base + axis * at.y + around(axis, u) * at.x;
    });
  }
  return *this;
}

Modeller& Modeller::bothSides() {
  for (size_t i = indices.size(); i-- > lastSheet_;) indices.push_back(indices[i]);
  return *this;
}

Modeller& Modeller::rod(const glm::vec3& from, const glm::vec3& to, float radius) {
  if (radius < 0.03F) return line(from, to, glm::vec2{radius});
  const float length = glm::distance(from, to);
  const glm::vec2 radii{radius, radius * 0.75F};
  const bool slender = length > 16 * radius;
  const glm::vec2 solid = slender ? kCore * radii : radii;
  if (slender) line(from, to, radii);
  return turned(from, (to - from) / length, slender ? 4 : 6, {{solid[0], 0}, {solid[1], length}});
}

Modeller& Modeller::line(const glm::vec3& from, const glm::vec3& to, glm::vec2 radii) {
  appendGridIndices(lineIndices, 1, 1, vertices.size());
  for (int i = 0; i < 4; ++i) {
    vertices.push_back({i < 2 ? from : to, glm::normalize(to - from), paint_, {i % 2, i / 2, radii[i / 2]}});
  }
  return *this;
}

Modeller& Modeller::ring(const glm::vec3& centre, const glm::vec3& axis, float radius, float thickness) {
  return sheet(10, 5, [&](float u, float v) {
    const float angle = 2 * std::numbers::pi_v<float> * v;
    return centre + around(axis, u) * (radius + thickness * std::cos(angle)) + axis * (thickness * std::sin(angle));
  });
}

Modeller& Modeller::box(const glm::vec3& centre, const glm::vec3& half) {
  for (int face = 0; face < 6; ++face) {
    sheet(1, 1, [&](float u, float v) {
      const float side = face < 3 ? 1 : -1;
      glm::vec3 corner;
      corner[face % 3] = side;
      corner[(face + 1) % 3] = side * (2 * u - 1);
      corner[(face + 2) % 3] = 2 * v - 1;
      return centre + corner * half;
    });
  }
  return *this;
}

}  // namespace squall::sim
