#include "sim/ribbons.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace squall::sim {
namespace {

using Kind = Strands::Kind;

constexpr float kHaloRadii = 7;  // With kHaloPixels, as in "materials/bolt.glsl".
constexpr float kHaloPixels = 2;

glm::vec2 heading(glm::vec2 from, glm::vec2 to) {
  const float length = glm::distance(from, to);
  return length > 1e-4F ? (to - from) / length : glm::vec2{1, 0};
}

glm::vec2 leftOf(glm::vec2 direction) { return {-direction.y, direction.x}; }

}  // namespace

void Ribbons::project(const Strands& strands, const glm::mat4& viewProjection, glm::vec2 size) {
  const glm::mat4& matrix = viewProjection;
  const float pixelsPerUnit = glm::length(glm::vec3{matrix[0].y, matrix[1].y, matrix[2].y}) * size.y / 2;
  size_ = size;
  strands_.clear();
  points_.clear();
  for (Strands::Strand strand : strands.strands()) {
    const size_t first = points_.size();
    for (const Strands::Point& point : strands.points(strand)) {
      const glm::vec4 clip = matrix * glm::vec4{point.position, 1};
      if (point.brightness <= 0 || clip.z < -clip.w) continue;
      const glm::vec2 ndc = glm::vec2{clip} / clip.w;
      const float radius = std::min(point.radius * pixelsPerUnit / clip.w, size_.y / 60);
      points_.push_back({(ndc + 1.0F) / 2.0F * size_, std::min(clip.z / clip.w, 0.999999F), radius, point.brightness});
    }
    strand.first = static_cast<int>(first);
    strand.count = static_cast<int>(points_.size() - first);
    if (strand.count > 1) strands_.push_back(strand);
  }
}

std::span<const Ribbons::Point> Ribbons::thin(const Strands::Strand& strand, float pixels, float radii) {
  const auto points = std::span{points_}.subspan(strand.first, strand.count);
  kept_.assign(1, points.front());
  for (const Point& point : points.subspan(1, points.size() - 2)) {
    const float gap = pixels + radii * point.radius;
    if (glm::distance(point.at, kept_.back().at) >= gap && glm::distance(point.at, points.back().at) >= gap / 2) {
      kept_.push_back(point);
    }
  }
  kept_.push_back(points.back());
  return kept_;
}

void Ribbons::addVertex(glm::vec2 at, const Point& point, glm::vec4 shape, float sign) {
  if (vertices_.size() == 4 * kMaxQuads) return;
  vertices_.push_back({{at / size_ * 2.0F - 1.0F, point.depth}, shape, point.brightness * sign});
}

void Ribbons::addCapsules(std::span<const Point> points, float pixels, float radii, float sign) {
  glm::vec2 along = heading(points[0].at, points[1].at);
  float behind = 1;
  for (size_t i = 1; i < points.size(); ++i) {
    const Point& a = points[i - 1];
    const Point& b = points[i];
    const glm::vec2 next = i + 1 < points.size() ? heading(b.at, points[i + 1].at) : -along;
    // At a joint each quad has only half of the wedge to fill: the sine of half the turn.
    const float ahead = std::min(glm::distance(along, next) / 2 + 0.05F, 1.0F);
    const float length = glm::distance(a.at, b.at);
    const float reach = pixels + radii * std::max(a.radius, b.radius);
    for (int corner = 0; corner < 4; ++corner) {
      const Point& end = corner < 2 ? a : b;
      const glm::vec2 local{corner < 2 ? -reach * behind : length + reach * ahead, corner % 2 == 0 ? -reach : reach};
      addVertex(a.at + along * local.x + leftOf(along) * local.y, end, {local, length, end.radius}, sign);
    }
    along = next;
    behind = ahead;
  }
}

std::span<const Ribbons::Vertex> Ribbons::cores() {
  vertices_.clear();
  for (const auto& strand : strands_) {
    addCapsules(thin(strand, 2.5F, 1.5F), kHaloPixels, kHaloRadii, strand.kind == Kind::Spark ? -1 : 1);
  }
  return vertices_;
}

std::span<const Ribbons::Vertex> Ribbons::glows(float spread, float narrowest) {
  vertices_.clear();
  for (const auto& strand : strands_) {
    if (strand.kind == Kind::Spark || points_[strand.first].radius * spread < size_.y * narrowest) continue;
    addCapsules(thin(strand, size_.y / 45, spread / 4), 0, spread, 1);
  }
  return vertices_;
}

std::span<const Ribbons::Vertex> Ribbons::strips(float spread, float spacing) {
  vertices_.clear();
  for (const auto& strand : strands_) {
    if (strand.kind != Kind::Trunk) continue;
    const auto points = thin(strand, 0, spread * spacing);
    float u = strand.phase;
    for (size_t i = 0; i < points.size(); ++i) {
      const Point& point = points[i];
      const size_t before = std::max<size_t>(i, 1) - 1;
      const size_t after = std::min(i, points.size() - 2);
      const glm::vec2 in = heading(points[before].at, points[before + 1].at);
      const glm::vec2 out = heading(points[after].at, points[after + 1].at);
      const float half = spread * point.radius;
      // The mitre keeps both segments at full width, up to a right angle.
      const glm::vec2 mitre = leftOf(in + out) * (half / std::max(1 + glm::dot(in, out), 1.0F));
      u += glm::distance(points[before].at, point.at) / (16 * half + 1);
      const bool inner = i > 0 && i + 1 < points.size();
      for (int corner = 0; corner < (inner ? 4 : 2); ++corner) {
        const float side = corner % 2 == 0 ? -1 : 1;
        const float open = inner || spacing == 0 ? 1 : 0.2F;  // A loose strip closes on its ends.
        addVertex(point.at + mitre * (side * open), point, {u, 0.5F + 0.5F * side * open, open, half}, 1);
      }
    }
  }
  return vertices_;
}

std::span<const std::uint16_t> Ribbons::indices(size_t quads) {
  for (size_t quad = indices_.size() / 6; quad < quads; ++quad) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) indices_.push_back(static_cast<std::uint16_t>(4 * quad + corner));
  }
  return std::span{indices_}.first(6 * quads);
}

}  // namespace squall::sim
