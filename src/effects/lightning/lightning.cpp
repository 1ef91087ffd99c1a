#include "effects/lightning/lightning.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "sim/chain.hpp"

namespace squall::effects::lightning {
namespace {

constexpr double kLongestLife = 2;    // Seconds. With the leader and the chain's delays, it fits in memory().
constexpr double kClickRate = 1.6;    // A click's bolts are timed like those of this rate.
constexpr int kClicksPerBurst = 3;    // In an eighth of a second; more are ignored.
constexpr int kStrikesPerBurst = 12;  // The same for requested strikes, of which a page may fan several out at once.
constexpr float kUsualHop = 60;       // The length for which `displacement` and `detail` are given.
constexpr float kPixelsPerUnit = 5;   // CSS pixels, for the width and the sparks of a requested strike.
constexpr int kSparkCap = 2400;
constexpr float kSkyScale = 3.2F;
constexpr float kSkyInSpace = 100;  // How far above a lone point its bolt begins.

}  // namespace

void Lightning::restart(double time) {
  time_ = lastTap_ = time;
  tapsInBurst_ = 0;
  hops_.clear();
  waypoints_.clear();
  flashes_.clear();
}

Lightning::Timing Lightning::timing(double rate) const {
  const core::Values& values = stage_.values;
  const double interval = 1 / std::max(rate, 0.01);
  const double longestChain = std::min(1.5, 2 * interval);
  return {.leader = std::min(values.number("leader"), interval),
          .delay = std::min(values.number("delay"), longestChain / values.number("targets")),
          .life = std::min(values.number("persist") * interval, kLongestLife)};
}

void Lightning::advance(double time) {
  const double rate = stage_.values.number("rate");
  const Timing times = timing(rate);
  // The clock runs ahead, so that at zero and at each whole interval a chain has just been completed.
  const double hops = stage_.values.choice<Form>("form") == Form::Sky ? 0 : stage_.values.number("targets") - 1;
  const double lead = times.leader + hops * times.delay + 0.0713 * times.life;
  const sim::Beats beats{time_, time, rate, lead};
  for (std::int64_t beat = beats.first; beat <= beats.last; ++beat) {
    const double start = static_cast<double>(beat) / rate - lead;
    cast(start, times, core::Random{stage_.values.integer("seed"), beat}.bits(), std::nullopt);
  }
  time_ = std::max(time, time_);
  arena_.update(time_);
  const auto nodes = std::ssize(arena_.nodes());
  std::erase_if(
      hops_, [&](const Hop& hop) { return hop.strike.end <= time_ || std::max(hop.from.node, hop.to.node) >= nodes; });
  flashes_.advance(time_);
}

void Lightning::tap(const core::Tap& tap) {
  using enum core::Tap::Kind;
  if (tap.kind == Waypoint || tap.kind == Strike) {
    waypoints_.emplace_back(inSpace_ ? tap.place : glm::clamp(tap.place / 100.0, -10.0, 10.0));
  }
  if (tap.kind == Waypoint) return;
  std::vector<glm::vec3> points = std::exchange(waypoints_, {});
  tapsInBurst_ = std::floor(tap.time * 8) == std::floor(lastTap_ * 8) ? tapsInBurst_ + 1 : 1;
  lastTap_ = tap.time;
  if (tapsInBurst_ > (tap.kind == Strike ? kStrikesPerBurst : kClicksPerBurst)) return;
  Timing times = timing(kClickRate);
  times.leader = 0;  // A click lands at once, so it also shows in a paused scene.
  core::Random random{stage_.values.integer("seed"), std::llround(tap.time * 1000), tapsInBurst_};
  const glm::vec3 place = glm::clamp(glm::vec3{tap.place}, -1000.0F, 1000.0F);
  const glm::vec3 seen = arena_.camera().clip(place);
  if (tap.kind == Click && !stage_.values.flag("stage") && seen.z > 1) points = {{arena_.camera().project(place), 0}};
  const auto before = std::ssize(hops_);
  if (points.empty()) {
    cast(tap.time, times, random.bits(), tap.kind == Click ? std::optional{place} : std::nullopt);
  } else {
    castThrough(std::move(points), tap, times, random);
  }
  for (Hop& hop : std::span{hops_}.subspan(before)) {
    hop.girth = static_cast<float>(tap.force.size);
    hop.power *= static_cast<float>(std::min(tap.force.strength, 2.0));
  }
}

// Every hop lands at once, so that all of it shows in a paused scene. A lone point is struck from above the picture.
void Lightning::castThrough(std::vector<glm::vec3> points, const core::Tap& tap, const Timing& timing,
                            core::Random& random) {
  const bool lone = points.size() == 1;
  if (lone) {
    const float drop = std::max(points[0].y, 0.0F) + 0.05F;
    const auto lean = static_cast<float>(random.uniform(-0.35, 0.35));
    const glm::vec3 rise =
        inSpace_ ? kSkyInSpace * glm::vec3{lean, 1, 0} : -drop * glm::vec3{lean / stage_.shape, 1, 0};
    points.insert(points.begin(), points[0] + rise);
  }
  float length = 0;
  for (size_t i = 1; i < points.size(); ++i) length += glm::distance(points[i - 1], points[i]);
  const int node = inSpace_ ? Anchor::kInSpace : Anchor::kInPicture;
  for (size_t i = 1; i < points.size(); ++i) {
    const Hop hop{.from = {node, points[i - 1]},
                  .to = {node, points[i]},
                  .scale = lone && inSpace_ ? kSkyScale : 1,
                  .unit = length / static_cast<float>(points.size() - 1) / kUsualHop + 1e-3F};
    launch(hop, tap.time, 0, timing.life, random.bits());
  }
}

glm::dvec3 Lightning::inView(glm::dvec3 place) const {
  const auto position = core::pulledIntoPicture(arena_.camera().clip(place));
  return position ? glm::dvec3{arena_.locate(*position)} : place;
}

// A coil's or a globe's arcs circle slowly, each on its own course.
Lightning::Hop Lightning::streamer(int index, double time, core::Random& random) const {
  const float height = arena_.nodes()[0].y;
  const double count = stage_.values.number("targets");
  core::Random course{stage_.values.integer("seed"), index, 0};
  const double turn = 2.4 * index + time * course.uniform(-0.25, 0.25);
  const auto rise = static_cast<float>((index + 0.5) / count + 0.1 * std::sin(time * course.uniform(0.3, 0.9)));
  const glm::vec3 outward{std::cos(turn), 0, std::sin(turn)};
  if (arena_.form() == Form::Globe) {
    const glm::vec3 direction = glm::normalize(outward + glm::vec3{0, std::tan(2.1F * rise - 0.85F), 0});
    return {.from = {0, direction * (0.1F * height)}, .to = {0, direction * (kGlobeRadius * height)}};
  }
  const auto length = static_cast<float>(random.uniform(0.7, 1.5));
  glm::vec3 reach = (outward + glm::vec3{0, 1.7F * rise - 0.95F, 0} + 0.25F * sim::randomDirection(random)) * length;
  reach.y = std::max(reach.y, -1.0F);
  return {.from = {0, outward * (0.3F * height)}, .to = {0, (outward * 0.3F + reach) * height}, .power = length / 1.3F};
}

void Lightning::cast(double time, const Timing& timing, std::uint64_t seed, std::optional<glm::vec3> aim) {
  arena_.update(time);
  core::Random random{seed};
  const auto targets = arena_.nodes().subspan(1);
  double stroke = time + timing.leader;
  if (arena_.form() >= Form::Coil) {
    if (aim) launch({.from = {0}, .to = {-1, *aim}, .power = 1.5F}, stroke, 0, timing.life, seed);
    for (int i = 0; !aim && i < stage_.values.integer("targets"); ++i, stroke += timing.delay) {
      const Hop hop = streamer(i, stroke, random);
      launch(hop, stroke, timing.leader, timing.life, random.bits());
    }
    return;
  }

  Hop hop{.from = {0}};
  double leader = timing.leader;
  const auto jump = [&](Anchor to) {
    hop.to = to;
    launch(hop, stroke, leader, timing.life, random.bits());
    hop = {.from = to, .power = std::min(hop.power, 1.0F) * stage_.values.real("falloff")};
    stroke += timing.delay;
    leader = std::min(timing.leader, timing.delay);
  };
  const Anchor first = aim ? Anchor{-1, *aim} : Anchor{1 + random.below(static_cast<int>(targets.size()))};
  if (arena_.form() == Form::Sky) {
    const glm::vec3 cloud = resolve(first) * 0.5F + 45.0F * sim::randomDirection(random);
    hop = {.from = {-1, {cloud.x, kCloudHeight, cloud.z}}, .power = 2, .scale = kSkyScale};
  }
  if (aim || arena_.form() == Form::Sky) jump(first);
  sim::findChain(resolve(hop.from), targets, stage_.values.real("range"), order_);
  std::erase(order_, hop.from.node - 1);
  for (const int target : order_) jump({target + 1});
}

void Lightning::launch(Hop hop, double stroke, double leader, double life, std::uint64_t seed) {
  hop.strike = {stroke - leader, stroke, stroke + life, seed};
  flashes_.request({resolve(hop.from), resolve(hop.to), hop.power, stroke});
  hops_.push_back(hop);
}

glm::vec3 Lightning::resolve(const Anchor& anchor) const {
  if (anchor.node == Anchor::kInPicture) return arena_.facing(anchor.offset);
  return anchor.node < 0 ? anchor.offset : arena_.nodes()[anchor.node] + anchor.offset;
}

void Lightning::key(core::Key key, bool down) {
  if (down && key == core::Key::Delete) arena_.removeActive();
}

bool Lightning::moving() const {
  const core::Values& values = stage_.values;
  return values.flag("rate") || values.flag("wander") || values.flag("view") || !hops_.empty() ||
         !flashes_.lit().empty();
}

sim::BoltShape Lightning::shape() const {
  const core::Values& values = stage_.values;
  return {.displacement = values.real("displacement"),
          .detail = values.real("detail"),
          .roughness = values.real("roughness"),
          .branches = values.integer("branches"),
          .floor = 0};
}

void Lightning::build(sim::Strands& strands, float pictureHeight) const {
  const core::Values& values = stage_.values;
  strands.clear();
  if (values.choice<View>("view") == View::Levels) return buildLevels(strands);

  // Shares of the caps follow from the values, so that bolts do not change shape as others come and go.
  const auto alive = std::ranges::count_if(hops_, [&](const Hop& hop) { return hop.strike.alive(time_); });
  const int usual = values.integer("targets") * static_cast<int>(std::ceil(values.number("persist")) + 1);
  const int crowd = std::max(usual, static_cast<int>(alive));
  sim::BoltShape common = shape();
  common.fit(kSegmentCap / crowd);
  const int sparks = std::min(values.integer("sparks"), kSparkCap / crowd);
  // A crowd holds stiller, since the flash limit would make a restless one too thin to see.
  const float lively = std::min(1.0F, 12 / values.real("targets"));
  const float flicker = values.real("flicker") * lively;
  const float writhe = values.real("writhe") * lively;
  const float fade = values.real("fade");
  const float radius = values.real("width") / 2;
  const float pixel = glm::distance(arena_.facing({0.5F, 0}), arena_.facing({0.5F, 1})) / pictureHeight;
  const core::Camera& camera = arena_.camera();
  for (const Hop& hop : hops_) {
    if (!hop.strike.alive(time_)) continue;
    const bool inPicture = hop.to.node == Anchor::kInPicture;
    const bool requested = inPicture || hop.to.node == Anchor::kInSpace;
    const float unit = inPicture ? kPixelsPerUnit * pixel : hop.unit;
    const size_t first = strands.strands().size();
    const auto age = static_cast<float>(time_ - hop.strike.stroke);
    sim::Bolt bolt{.from = resolve(hop.from),
                   .to = resolve(hop.to),
                   .seed = hop.strike.seed,
                   .radius = unit * hop.girth * radius * (0.3F + 0.7F * hop.power),
                   .stroke = hop.strike.at(time_, fade, flicker),
                   .veil = hop.from.node < 0 && hop.scale > 1 ? 0.1F : 0,
                   .loose = arena_.form() == Form::Coil && hop.to.node == 0 && resolve(hop.to).y >= 1};
    bolt.times = hop.strike.times();
    bolt.radius *= std::min(0.45F + 0.55F * bolt.stroke.trunk, 1.2F);
    sim::BoltShape own = common;
    const float scale = requested ? glm::distance(bolt.from, bolt.to) / kUsualHop + 1e-3F : hop.scale;
    own.displacement *= scale;
    own.detail *= requested ? std::min(scale, unit) : scale;
    if (requested) {
      own.floor = sim::BoltShape{}.floor;
      own.maxLevels = sim::kMaxBoltLevels;
      own.fit(kSegmentCap / crowd);
    }
    own.writhe = age * writhe / hop.scale;
    sim::addBolt(strands, bolt, own);
    const float reach = arena_.form() == Form::Globe ? 0 : 14 * hop.power * unit;
    if (!bolt.loose) sim::addImpact(strands, bolt, sparks, age, reach, own.floor);
    // A wide picture would magnify its depth towards the sides.
    if (inPicture) strands.flatten(first, camera.target, glm::normalize(camera.target - camera.eye));
  }
}

int Lightning::shownLevel() const {
  const int levels = shape().levels();
  const int chosen = stage_.values.integer("level");
  return chosen > 0 ? std::min(chosen, levels) : static_cast<int>(std::fmod(time_ + 2, levels + 1));
}

// One chain that holds still: the level shown with a dot on each point, over a faint copy of the level before.
void Lightning::buildLevels(sim::Strands& strands) const {
  const auto nodes = arena_.nodes();
  const int level = shownLevel();
  const int count = std::clamp(static_cast<int>(nodes.size()) - 1, 1, 8);
  for (int i = 0; i < count; ++i) {
    const glm::vec3 to = nodes.size() > 1 ? nodes[i + 1] : nodes[0] + glm::vec3{50, 0, 0};
    sim::Bolt bolt{nodes[i], to, core::Random{stage_.values.integer("seed"), i}.bits(), 0.16F};
    sim::BoltShape own = shape();
    own.branches = 0;
    own.maxLevels = level;
    sim::addBolt(strands, bolt, own);
    const sim::Strands::Strand trunk = strands.strands().back();
    for (int j = 0; j < trunk.count && level < 6; ++j) {
      const glm::vec3 point = strands.points(trunk)[j].position;
      std::ranges::fill(strands.add({j % 2 == 1 ? sim::Strands::Kind::Spark : sim::Strands::Kind::Flare}, 2),
                        sim::Strands::Point{point, 0.7F - 0.07F * static_cast<float>(level), 1});
    }
    own.maxLevels = std::max(level - 1, 0);
    bolt.stroke.trunk = 0.5F;
    if (level > 0) sim::addBolt(strands, bolt, own);
  }
}

std::vector<core::Channel> Lightning::channels() const {
  sim::Strands strands;
  build(strands);
  return strands.channels();
}

void Lightning::report(core::Readout& readout) const {
  const bool stepping = stage_.values.choice<View>("view") == View::Levels;
  const int levels = stepping ? shownLevel() : shape().levels();
  readout.figure(stepping ? "Level" : "Levels", levels, 0, "");
  readout.figure("Points in a trunk", (1 << levels) + 1, 0, "");
  readout.figure("Fractal dimension", std::max(1.0, std::log(0.5) / std::log(stage_.values.number("roughness"))), 2,
                 "");
}

}  // namespace squall::effects::lightning
