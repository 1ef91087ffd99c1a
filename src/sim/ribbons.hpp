#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "sim/bolt.hpp"

namespace squall::sim {

// Turns strands into camera-facing quads, in pixels, so that they are as smooth at one zoom as at another.
class Ribbons {
 public:
  // Four to a quad.
  struct Vertex {
    glm::vec3 position;  // Normalised device coordinates.
    // Capsules: pixels along and across from the segment's start, its length, and the core's radius.
    // Strips: the texture's u and v.
    glm::vec4 shape;
    float brightness;  // Negative for a spark.
  };

  static constexpr int kMaxQuads = 16000;  // For 16-bit indices.

  // Comes first. `size` is the picture's, in pixels.
  void project(const Strands& strands, const glm::mat4& viewProjection, glm::vec2 size);

  // A capsule round each segment of every strand. Drawn with maximum blending, they join without seams.
  std::span<const Vertex> cores();
  // Wider capsules on fewer points, which reach `spread` radii. A small target cannot hold a narrow glow, so those
  // under `narrowest` of the picture's height are left out.
  std::span<const Vertex> glows(float spread, float narrowest = 1.0F / 36);
  // A mitred strip along each trunk, `spread` radii to each side, on points at least `spacing` half widths apart.
  std::span<const Vertex> strips(float spread, float spacing);

  // Two triangles for each of so many quads.
  std::span<const std::uint16_t> indices(size_t quads);

 private:
  struct Point {
    glm::vec2 at;
    float depth;
    float radius;
    float brightness;
  };

  // The lit points of a strand, without those nearer than `pixels` plus `radii` to the last one kept.
  std::span<const Point> thin(const Strands::Strand& strand, float pixels, float radii);
  // They reach `pixels` plus `radii` from the line.
  void addCapsules(std::span<const Point> points, float pixels, float radii, float sign);
  void addVertex(glm::vec2 at, const Point& point, glm::vec4 shape, float sign);

  glm::vec2 size_{1};
  std::vector<Strands::Strand> strands_;
  std::vector<Point> points_;
  std::vector<Point> kept_;
  std::vector<Vertex> vertices_;
  std::vector<std::uint16_t> indices_;
};

}  // namespace squall::sim
