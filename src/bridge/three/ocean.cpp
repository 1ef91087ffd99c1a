// All that web/three/ocean.ts draws a sea from: its meshes, maps, tiles and uniform blocks.
#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include "bridge/abi.hpp"
#include "bridge/three/hulls.hpp"
#include "bridge/three/lists.hpp"
#include "effects/ocean/render/seascape.hpp"
#include "effects/storm/storm.hpp"
#include "render/layers/grid.hpp"
#include "sim/modeller.hpp"

namespace squall::bridge {
namespace {

using effects::ocean::Seascape;
using effects::ocean::World;
using sim::Waves;

constexpr float kFlashReach = 3;  // In lengths of the bolt.
// Lengths, in metres, between which a bolt comes to light the clouds.
constexpr float kSkyBoltFrom = 30;
constexpr float kSkyBoltBy = 100;
constexpr double kDusk = -4;  // Degrees. With the link's sun lower, the scene's light is the moon.

// What the scene says of one frame, in the sea's own space.
struct Sight {
  glm::dmat4 projection;
  glm::dmat4 cameraToSea;
  glm::dvec2 size;  // Pixels.
  double near;
  glm::dvec3 toSun;     // Zero leaves it to the link,
  glm::dvec3 sunlight;  // and so does a negative red.
  glm::dvec3 flashFrom, flashTo;
  double flashPower;
  glm::dvec3 flashColor;
};

const render::Tier& tier() {
  const int chosen = player()->values().integer("quality");
  return render::tierOf(chosen == 0 ? core::Quality::Medium : static_cast<core::Quality>(chosen - 1));
}

class Scenery {
 public:
  Scenery()
      : world{ocean(),
              values().find("rain") != nullptr ? effects::storm::Storm::kCloudBase : Seascape::Options{}.cloudBase,
              tier().cloudScale == 0},
        sun_{values().number("sun")},
        sunBearing_{values().number("sundir")} {}

  void look(const Sight& sight) {
    placeSun(sight.toSun);
    world.update(viewpointOf(sight));
    sea = Seascape::seaData(world, tier().lean, std::move(sea));
    light(sight);
    hulls().mark(frame.lights.toSun, sea.trails.marks);
    trails = render::Trails::chart(sea.trails, world.camera, world.tiles.origin, discs);
    seaBlock = render::Sea::block(sea, tier(), tier().anisotropy > 1, world.camera.eye.y);

    const glm::dmat4& lens = sight.projection;
    const glm::dvec3 origin{world.tiles.origin.x, 0, world.tiles.origin.y};
    const glm::dmat3 clipToView{
        {1 / lens[0].x, 0, 0}, {0, 1 / lens[1].y, 0}, {lens[2].x / lens[0].x, lens[2].y / lens[1].y, -1}};
    const double scale = glm::length(sight.cameraToSea[2]);
    // An orthographic pixel has no angle, so it gets the one that it would have at the sea.
    const double range = lens[3].w == 0 ? 1 : (std::abs(sight.cameraToSea[3].y) + 1) / scale;
    camera = {.viewProjection = glm::mat4{lens * glm::translate(glm::inverse(sight.cameraToSea), origin)},
              .clipToRay = glm::mat4{glm::mat3{glm::dmat3{sight.cameraToSea} * clipToView / scale}},
              .eye = world.camera.eye,
              .pixelAngle = static_cast<float>(2 / (std::abs(lens[1].y) * sight.size.y * range)),
              .size = glm::vec2{sight.size},
              .near = static_cast<float>(sight.near * scale)};
  }

  [[nodiscard]] static core::Values& values() { return player()->values(); }

  World world;
  render::Sea::Data sea;
  render::Frame frame;
  blocks::Camera camera{};
  blocks::Lights skyLights{};
  blocks::Sea seaBlock{};
  blocks::Trails trails{};
  std::vector<render::Trails::Disc> discs;

 private:
  static effects::ocean::Viewpoint viewpointOf(const Sight& sight) {
    const glm::dvec3 eye = glm::clamp(glm::dvec3{sight.cameraToSea[3]}, -1e7, 1e7);
    const auto above = static_cast<float>(eye.y - ocean().heightAt({eye.x, eye.z}).value_or(0));
    const auto near = static_cast<float>(sight.near * glm::length(sight.cameraToSea[2]));
    effects::ocean::Viewpoint view{.place = {eye.x, eye.z}, .atWaterline = std::abs(above) < std::min(near, 1.0F)};
    view.altitude = std::copysign(static_cast<float>(std::abs(eye.y) + 1e-3), above);
    view.camera.eye = {0, eye.y, 0};
    view.camera.target = view.camera.eye - glm::normalize(glm::vec3{sight.cameraToSea[2]});
    return view;
  }

  // The air is lit from where the scene's sun is.
  void placeSun(glm::dvec3 toSun) const {
    const bool given = toSun != glm::dvec3{0};
    values().set("sun", given && sun_ > kDusk ? glm::degrees(std::asin(std::clamp(toSun.y, -1.0, 1.0))) : sun_);
    values().set("sundir", given ? glm::degrees(std::atan2(toSun.x, -toSun.z)) : sunBearing_);
  }

  void light(const Sight& sight) {
    blocks::Lights& lights = frame.lights = {};
    // A sun that has set leaves the sky to the link's dusk and moon.
    const bool risen = sight.toSun.y > 0;
    lights.toSun = risen ? glm::vec3{sight.toSun} : world.toSun;
    const bool given = sight.sunlight.r >= 0 && (risen || sight.toSun == glm::dvec3{0});
    lights.sunlight = given ? glm::vec3{sight.sunlight} : world.atmosphere.sunlight;
    lights.skylight = world.atmosphere.ambient;
    const auto daylight = [&](glm::vec3 toSun, glm::vec3 sun) {
      return lights.skylight + sun * std::max(toSun.y, 0.0F) + 1e-6F;
    };
    world.block.deep *= daylight(lights.toSun, lights.sunlight) / daylight(world.toSun, world.atmosphere.sunlight);

    const auto length = static_cast<float>(glm::distance(sight.flashFrom, sight.flashTo));
    lights.lampColor = glm::vec3{sight.flashColor};
    lights.lampReach = kFlashReach * length + 1e-3F;
    if (sight.flashPower > 0) {
      const auto [low, high] = std::minmax(sight.flashFrom, sight.flashTo, [](auto a, auto b) { return a.y < b.y; });
      frame.addLamp({world.local(low), world.local(high), static_cast<float>(sight.flashPower)});
    }
    skyLights = lights;
    skyLights.lampStarts[0].w *= glm::smoothstep(kSkyBoltFrom, kSkyBoltBy, length);
  }

  double sun_;
  double sunBearing_;
};

Scenery& scenery() {
  static auto* const kScenery = new Scenery;
  return *kScenery;
}

}  // namespace

// The boat, the island and what was thrown in belong to the playground.
EXPORT void squall_open_ocean(const char* link) {
  Player& sea = openSea(link);
  for (const char* key : {"boat", "island", "view"}) sea.values().set(key, 0);
  sea.values().reset("floats");
  sea.timeline().setTaps({});
  sea.start<effects::ocean::Ocean>();
  sea.seek(sea.timeline().now());
}

EXPORT const void* squall_tier() {
  const render::Tier& own = tier();
  const auto real = [](auto... numbers) { return std::array{static_cast<float>(numbers)...}; };
  return answer(
      real(own.lean, own.anisotropy, own.slopeScale, own.mirrorScale, own.cloudScale, own.cloudSteps, own.skyMapSize));
}

// Its vertices and its indices. After those of render::Sea comes the sky's dome.
EXPORT const void* squall_mesh(int index) {
  static auto* const kMesh = new std::pair<std::vector<glm::vec2>, std::vector<std::uint16_t>>;
  const glm::ivec2 cells = index > sim::kTileLevels + 1 ? render::Sky::kDomeCells : render::Sea::cellsOf(index, tier());
  *kMesh = {render::gridVertices(cells), {}};
  sim::appendGridIndices(kMesh->second, cells.x, cells.y);
  return answer(std::array{listOf(kMesh->first), listOf(kMesh->second)});
}

EXPORT const void* squall_pattern(int index) {
  const sim::Pattern& pattern = std::array{sim::seaPattern, sim::billowPattern, sim::plasmaPattern}[index]();
  return answer(std::pair{listOf(pattern.texels), glm::ivec3{pattern.size, pattern.slices}});
}

// The maps of shifts, then those of slopes.
EXPORT const std::uint32_t* squall_waves() {
  constexpr size_t kTexels = 1UL * Waves::kCells * Waves::kCells;
  static auto* const kMaps = new std::vector<std::uint32_t>((Waves::kShaping + Waves::kCascades) * kTexels);
  const auto map = [](int index) { return std::span{*kMaps}.subspan(index * kTexels, kTexels); };
  for (int i = 0; i < Waves::kShaping; ++i) ocean().sea().waves().packShifts(i, map(i));
  for (int i = 0; i < Waves::kCascades; ++i) ocean().sea().waves().packSlopes(i, map(Waves::kShaping + i));
  return kMaps->data();
}

// The functions below answer for this frame.
EXPORT const void* squall_look(const Sight* sight) {
  scenery().look(*sight);
  const World& world = scenery().world;
  const float level = hulls().levelNear(world.viewpoint.place);
  const bool mirrors = Scenery::values().flag("reflection") && world.block.submerged < 1 && world.camera.eye.y > level;
  return answer(glm::vec4{world.atmosphereRevision, Scenery::values().real("sundir") / 360, mirrors, level});
}

EXPORT const void* squall_block(int index) {
  const Scenery& all = scenery();
  return std::array<const void*, 6>{&all.camera,   &all.frame.lights, &all.world.block,
                                    &all.seaBlock, &all.trails,       &all.skyLights}[index];
}

EXPORT const std::uint32_t* squall_air() { return scenery().world.atmosphere.table.data(); }
EXPORT const List* squall_discs() { return answer(listOf(scenery().discs)); }

EXPORT const char* squall_defines(int level) {
  using render::Sea;
  const int material = Sea::materialOf(level, scenery().camera.eye.y);
  return answer(Sea::definesOf(material, scenery().sea.kinds[Sea::rangeOf(level)], tier()))->c_str();
}

EXPORT const List* squall_tiles(int level) {
  static std::array<glm::vec3, render::Sea::kMostTiles> room;
  if (level == sim::kTileLevels) return answer(listOf(render::Sea::kSides));
  return answer(listOf(render::Sea::tilesOf(level, scenery().world.tiles, scenery().camera.viewProjection, room)));
}

}  // namespace squall::bridge
