#include "effects/storm/storm.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace squall::effects::storm {
namespace {

constexpr double kLeader = 0.16;  // Seconds.
constexpr double kLongestLife = 1.5;
constexpr double kAfterglow = 1.5;
constexpr double kClickLife = 0.9;
constexpr double kKept = 2.4;         // A fall outlasts both its bolt and its lamp.
constexpr int kClicksPerQuarter = 2;  // Of a second; more only splash.
constexpr double kFarStrike = 500;    // How far off a click on the sky lands.
constexpr int kSegmentsInABolt = 2200;
constexpr float kFlicker = 0.8F;

}  // namespace

double Storm::memory() const { return std::max(ocean_.memory(), 6.0); }

void Storm::restart(double time) {
  ocean_.restart(time);
  clock_ = time;
  falls_.clear();
  flashes_.clear();
  rings_.restart(time);
}

void Storm::advance(double time) {
  ocean_.advance(time);
  const core::Values& values = stage().values;
  const double rate = values.number("rate");
  const double lead = kLeader + 0.0713;  // A stroke has just landed at zero.
  const sim::Beats beats{clock_, time, rate, lead};
  for (std::int64_t beat = beats.first; beat <= beats.last; ++beat) {
    core::Random random{values.integer("seed"), beat};
    const double start = static_cast<double>(beat) / rate - lead;
    const double life = std::clamp(random.uniform(0.8, 1.1) / rate, 0.4, kLongestLife);
    launch({{start, start + kLeader, start + kLeader + life, random.bits()}});
  }
  clock_ = std::max(clock_, time);
  std::erase_if(falls_, [&](const Fall& fall) { return clock_ - fall.strike.stroke > kKept; });
  flashes_.advance(clock_);
  rings_.advance(clock_, values.number("rain"), values.integer("seed"));
}

std::optional<glm::dvec3> Storm::locate(glm::vec2 position) const {
  if (const auto place = ocean_.locate(position)) return place;
  const ocean::Viewpoint view = ocean_.viewpoint();
  const glm::vec3 ray = view.camera.ray(position);
  return glm::dvec3{view.place + glm::dvec2{ray.x, ray.z} * kFarStrike, 0};
}

void Storm::tap(const core::Tap& tap) {
  ocean_.tap(tap);
  const auto recent = std::ranges::count_if(falls_, [&](const Fall& fall) {
    return fall.aim && std::floor(fall.strike.stroke * 4) == std::floor(tap.time * 4);
  });
  if (recent >= kClicksPerQuarter) return;
  core::Random random{stage().values.integer("seed"), std::llround(tap.time * 1000), recent};
  launch({{tap.time, tap.time, tap.time + kClickLife, random.bits()}, glm::dvec2{tap.place}});
}

void Storm::launch(const Fall& fall) {
  falls_.push_back(fall);
  flashes_.requestSole({.time = fall.strike.stroke, .decay = kAfterglow, .name = fall.strike.seed});
}

Storm::Path Storm::pathOf(const Fall& fall, const ocean::Viewpoint& view) const {
  core::Random random{fall.strike.seed, 4};
  glm::dvec3 sea{0};
  if (fall.aim) {
    sea = glm::dvec3{fall.aim->x, 0, fall.aim->y} + glm::dvec3{ocean_.sea().shiftAt(*fall.aim)};
  } else {
    // A strike has a twin every `sector` degrees round the viewer, and the one in view is drawn. So it stays put as the
    // camera turns, and no picture is without one. The sector is that of a 16:9 picture, whatever shape is drawn.
    const core::Camera& camera = view.camera;
    const double reach = std::tan(glm::radians(stage().values.number("lens")) / 2) * 16 / 9;
    const double sector = 1.3 * glm::degrees(std::atan(reach));
    const double facing = glm::degrees(std::atan2(camera.target.x, -camera.target.z));
    const double bearing = facing + std::remainder(random.uniform(-0.5, 0.5) * sector - facing, sector);
    const glm::dvec2 place = view.place + sim::bearingVector(bearing) * random.uniform(400, 560);
    sea = {place.x, 0, place.y};
  }
  const glm::vec2 away{sea.x - view.place.x, sea.z - view.place.y};
  const float distance = glm::length(away) + 1;
  const glm::vec3 across = glm::vec3{-away.y, 0, away.x} / distance;
  // A near strike leaves the top of the picture anyway; a shorter one keeps its kinks in view.
  const float height = std::clamp(0.75F * distance, 20.0F, kCloudBase);
  const glm::vec3 rise = (across * static_cast<float>(random.uniform(-0.45, 0.45)) + glm::vec3{0, 1, 0}) * height;
  return {sea + glm::dvec3{rise}, sea, across, distance};
}

void Storm::build(sim::Strands& strands, glm::dvec2 origin) const {
  const ocean::Viewpoint view = ocean_.viewpoint();
  const glm::dvec3 shift{origin.x, 0, origin.y};
  strands.clear();
  for (const Fall& fall : falls_) {
    if (!fall.strike.alive(clock_)) continue;
    const Path path = pathOf(fall, view);
    const auto height = static_cast<float>(path.cloud.y - path.sea.y);
    sim::Bolt bolt{.from = path.cloud - shift,
                   .to = path.sea - shift,
                   .seed = fall.strike.seed,
                   .radius = 0.002F * std::min(path.distance, 1500.0F),
                   .stroke = fall.strike.at(clock_, 1, kFlicker),
                   .veil = 0.2F};
    bolt.times = fall.strike.times();
    bolt.radius *= 0.45F + 0.55F * bolt.stroke.trunk;
    sim::BoltShape shape{.displacement = 0.24F * height,
                         .detail = 0.006F * height,
                         .roughness = 0.6F,
                         .branches = stage().values.integer("branches")};
    shape.fit(kSegmentsInABolt);
    const size_t trunk = strands.strands().size();
    sim::addBolt(strands, bolt, shape);
    sim::addImpact(strands, bolt, 1, static_cast<float>(clock_ - fall.strike.stroke), 0);
    if (fall.aim) continue;

    // A thinner discharge crawls along the cloud's base.
    const float side = glm::dot(bolt.to - bolt.from, path.across) > 0 ? 1 : -1;
    const auto points = strands.points(strands.strands()[trunk]);
    bolt.from = points[points.size() / 6].position;
    bolt.to = bolt.from + (path.across * (1.2F * side) - glm::vec3{0, 0.12F, 0}) * height;
    bolt.veil = 0.08F;
    bolt.seed += 1;
    bolt.radius *= 0.45F;
    bolt.stroke.trunk = bolt.stroke.branches *= 0.7F;
    bolt.loose = true;
    shape.branches /= 2;
    shape.maxLevels = 7;
    shape.displacement *= 0.8F;
    sim::addBolt(strands, bolt, shape);
  }
}

Storm::Flash Storm::flash() const {
  const auto lamp = flashes_.sole();
  if (!lamp) return {};
  const auto fall = std::ranges::find(falls_, lamp->name, [](const Fall& each) { return each.strike.seed; });
  if (fall == falls_.end()) return {};
  const Path path = pathOf(*fall, ocean_.viewpoint());
  return {path.cloud, path.sea, lamp->power};
}

std::vector<core::Channel> Storm::channels() const {
  sim::Strands strands;
  build(strands, {0, 0});
  return strands.channels();
}

}  // namespace squall::effects::storm
