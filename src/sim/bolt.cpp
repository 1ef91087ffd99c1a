#include "sim/bolt.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace squall::sim {
namespace {

using Kind = Strands::Kind;

constexpr int kTwigs = 2;
constexpr float kSparkLife = 0.8F;  // Seconds.

// A trunk, a branch or a twig.
struct Channel {
  glm::vec3 from;
  glm::vec3 to;
  float displacement;
  int levels;
  int depth;
  float radius;
  float start;  // The leader's reach when it enters, and how much more it takes to leave.
  float span;
};

float draw(core::Random& random, double low = 0, double high = 1) {
  return static_cast<float>(random.uniform(low, high));
}

// A triangle wave of a uniform phase is uniform in ±1/2, so a midpoint can drift without changing its distribution.
glm::vec3 offset(core::Random& random, float drift) {
  const std::uint64_t bits = random.bits();
  const glm::vec3 phase = glm::vec3{bits & 0xffffU, (bits >> 16U) & 0xffffU, (bits >> 32U) & 0xffffU} / 65536.0F;
  return glm::abs(glm::fract(phase + drift) * 2.0F - 1.0F) - 0.5F;
}

void displace(std::span<Strands::Point> points, const Channel& channel, const BoltShape& shape, core::Random random) {
  const size_t last = points.size() - 1;
  points[0].position = channel.from;
  points[last].position = channel.to;
  float amount = channel.displacement;
  float drift = shape.writhe;
  for (size_t half = last / 2; half > 0; half /= 2) {
    for (size_t i = half; i < last; i += 2 * half) {
      glm::vec3& middle = points[i].position;
      middle = (points[i - half].position + points[i + half].position) / 2.0F + offset(random, drift) * amount;
      middle.y = std::max(middle.y, shape.floor);
    }
    amount *= shape.roughness;
    drift *= 1.6F;  // Small kinks move faster than large bends.
  }
}

void light(std::span<Strands::Point> points, const Channel& channel, const Bolt& bolt) {
  const Stroke& stroke = bolt.stroke;
  const bool trunk = channel.depth == 0 && !bolt.loose;
  for (size_t i = 0; i < points.size(); ++i) {
    const float along = static_cast<float>(i) / static_cast<float>(points.size() - 1);
    const float way = channel.start + along * channel.span;
    const float behindTip = stroke.reach - way;
    const float clear = way < bolt.veil ? way * way / (bolt.veil * bolt.veil) : 1;
    const float tip = stroke.reach < 1 ? std::max(0.6F - 5 * behindTip, 0.0F) : 0;
    const float body = trunk ? stroke.trunk : stroke.branches * (1 - 0.7F * along * along);
    points[i].radius = channel.radius * (trunk ? 1 : 1 - 0.7F * along) * (0.5F + 0.5F * clear);
    points[i].brightness = stroke.reach < 1 && behindTip < 0 ? 0 : (body + tip) * clear;
  }
}

// A fork leaves its parent's heading by 20 to 50 degrees, and is the parent's shape on a smaller scale.
Channel fork(const Channel& parent, std::span<const Strands::Point> points, float where, core::Random& random) {
  const auto index = static_cast<size_t>(where * static_cast<float>(points.size() - 1));
  const glm::vec3 heading = parent.to - parent.from;
  const float size = draw(random, 0.45, 1);
  const float share = size * size * (parent.depth == 0 ? 0.7F - 0.35F * where : 0.7F);
  const glm::vec3 side = glm::cross(heading, randomDirection(random));
  const glm::vec3 aside = side * (glm::length(heading) * draw(random, 0.36, 1.2) / (glm::length(side) + 1e-6F));
  return {.from = points[index].position,
          .to = points[index].position + (heading + aside) * (0.8F * share),
          .displacement = parent.displacement * share * 1.25F,
          .levels = std::max(parent.levels - 2 + parent.depth, 0),
          .depth = parent.depth + 1,
          .radius = points[index].radius * (0.25F + 0.35F * size + 0.2F * static_cast<float>(parent.depth)),
          .start = parent.start + where * parent.span,
          .span = parent.span * share};
}

void addChannel(Strands& strands, const Channel& channel, const Bolt& bolt, const BoltShape& shape,
                std::uint64_t seed) {
  core::Random random{seed, 0};
  const size_t self = strands.strands().size();
  const auto points = strands.add({channel.depth == 0 ? Kind::Trunk : Kind::Branch, draw(random), bolt.times},
                                  (1 << channel.levels) + 1);
  displace(points, channel, shape, core::Random{seed, 1});
  light(points, channel, bolt);

  const int forks = channel.depth == 0 ? shape.branches : (channel.depth == 1 ? kTwigs : 0);
  for (int i = 0; i < forks; ++i) {
    const float where = 0.06F + 0.8F * (static_cast<float>(i) + draw(random)) / static_cast<float>(forks);
    Channel child = fork(channel, strands.points(strands.strands()[self]), where, random);
    child.to.y = std::max(child.to.y, shape.floor);
    addChannel(strands, child, bolt, shape, random.bits());
  }
}

}  // namespace

int BoltShape::levels() const {
  int count = 0;
  for (float amount = displacement; amount >= detail && count < maxLevels; ++count) amount *= roughness;
  return count;
}

int BoltShape::segments() const {
  const int trunk = 1 << levels();
  return trunk + branches * (std::max(trunk / 4, 1) + kTwigs * std::max(trunk / 8, 1));
}

void BoltShape::fit(int budget) {
  maxLevels = levels();
  while (segments() > budget && (branches > 0 || maxLevels > 0)) {
    if (maxLevels > 5 || branches == 0) {
      --maxLevels;
    } else {
      --branches;
    }
  }
}

void Strands::clear() {
  strands_.clear();
  points_.clear();
}

std::span<Strands::Point> Strands::add(Strand strand, int count) {
  strand.first = static_cast<int>(points_.size());
  strand.count = count;
  strands_.push_back(strand);
  points_.resize(points_.size() + count);
  return std::span{points_}.last(count);
}

void Strands::flatten(size_t first, glm::vec3 origin, glm::vec3 normal) {
  for (Point& point : std::span{points_}.subspan(strands_[first].first)) {
    point.position -= normal * glm::dot(point.position - origin, normal);
  }
}

std::vector<core::Channel> Strands::channels() const {
  std::vector<core::Channel> lines;
  for (const Kind kind : {Kind::Trunk, Kind::Branch}) {
    for (const Strand& strand : strands_) {
      if (strand.kind != kind) continue;
      auto& line = lines.emplace_back(core::Channel{.trunk = kind == Kind::Trunk, .times = strand.times});
      for (const Point& point : points(strand)) {
        line.points.push_back(point.position);
        line.widths.push_back(2 * point.radius);
        line.brightness.push_back(point.brightness);
      }
    }
  }
  return lines;
}

void addBolt(Strands& strands, const Bolt& bolt, const BoltShape& shape) {
  const Channel trunk{bolt.from, bolt.to, shape.displacement, shape.levels(), 0, bolt.radius, 0, 1};
  addChannel(strands, trunk, bolt, shape, bolt.seed);
}

void addImpact(Strands& strands, const Bolt& bolt, int count, float age, float size, float floor) {
  if (age < 0 || count == 0) return;
  std::ranges::fill(strands.add({Kind::Flare}, 2),
                    Strands::Point{bolt.to, bolt.radius * (1 + 1.6F * bolt.stroke.trunk), bolt.stroke.trunk});

  core::Random random{bolt.seed, 2};
  for (int i = 0; i < count; ++i) {
    const glm::vec3 velocity = (randomDirection(random) + glm::vec3{0, 0.5F, 0}) * (draw(random, 1.5, 6) * size);
    const float flight = age + draw(random, 0.01, 0.06);
    const float heat = 1 - flight / (kSparkLife * draw(random, 0.4, 1));
    if (heat <= 0) continue;
    const auto at = [&](float t) {
      glm::vec3 position = bolt.to + velocity * (t / (1 + 3 * t));  // Quadratic drag.
      position.y -= 2.5F * size * t * t;
      position.y = std::max(position.y, floor + 0.4F * (floor - position.y));  // A bounce.
      return position;
    };
    const auto streak = strands.add({Kind::Spark}, 2);
    streak[0] = {at(std::max(flight - 0.035F, 0.0F)), bolt.radius * 0.25F, 0.2F * heat};
    streak[1] = {at(flight), bolt.radius * 0.42F, std::sqrt(heat)};
  }
}

glm::vec3 randomDirection(core::Random& random) {
  const float y = draw(random, -1, 1);
  const float angle = draw(random, 0, 2 * std::numbers::pi);
  const float across = std::sqrt(1 - y * y);
  return {across * std::cos(angle), y, across * std::sin(angle)};
}

}  // namespace squall::sim
