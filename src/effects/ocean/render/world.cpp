#include "effects/ocean/render/world.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "render/layers/grid.hpp"

namespace squall::effects::ocean {
namespace {

// In m/s. They do not follow `wind`, or a change of it would make everything jump by the time gone by.
constexpr glm::dvec2 kGustDrift{1.5, 2.5};
constexpr glm::dvec2 kCloudDrift{9, 7};
constexpr double kCloudRise = 1.6;
// In cloud units, as in "passes/world.glsl" and "passes/sky/clouds.frag".
constexpr double kCloudPeriod = 24;
constexpr double kBillowPeriod = 3;
constexpr double kCausticRange = 330;  // Metres from the island's centre within which its shallows can be made out.

struct WaterType {
  glm::vec3 extinction;  // For each metre, at 650, 550 and 450 nm.
  float turbidity;       // Backscatter by particles, for each metre.
};

// Pure water, then Jerlov's I, II, III and 5C. II is taken as halfway between its neighbours.
constexpr std::array kWaterTypes{
    WaterType{{0.34F, 0.0565F, 0.0092F}, 0},    WaterType{{0.36F, 0.063F, 0.019F}, 0.0036F},
    WaterType{{0.4F, 0.092F, 0.077F}, 0.0098F}, WaterType{{0.445F, 0.12F, 0.135F}, 0.0135F},
    WaterType{{0.54F, 0.3F, 0.56F}, 0.035F},
};
constexpr glm::vec3 kPureBackscatter{0.0005F, 0.001F, 0.0023F};

glm::vec2 wrapped(glm::dvec2 place, double period) { return glm::fract(place / period) * period; }

}  // namespace

World::World(const Ocean& shown, float cloudBase, bool stillClouds)
    : ocean{shown}, cloudBase_{cloudBase}, stillClouds_{stillClouds} {
  update();
}

void World::update(const Viewpoint& from) {
  viewpoint = from;
  tiles = {viewpoint.place, viewpoint.altitude, ocean.sea().waveHeight()};
  camera = viewpoint.camera;
  const glm::vec3 offset = local({viewpoint.place.x, 0, viewpoint.place.y});
  camera.eye += offset;
  camera.target += offset;

  const double time = ocean.seaTime();
  block.origin = wrapped(tiles.origin, blocks::NOISE_PERIOD);
  block.drift = wrapped(kGustDrift * time, blocks::NOISE_PERIOD);
  block.fromIsland = tiles.origin - glm::dvec2{Island::kCentre};
  block.submerged = viewpoint.atWaterline ? 0.5F : viewpoint.underwater() ? 1 : 0;
  updateAir();
  updateWater();
}

void World::updateAir() {
  const core::Values& values = ocean.stage().values;
  const double time = ocean.seaTime();
  const float foul = std::max(ocean.sea().front(time), 0.0F);
  block.cloudCover = values.real("clouds");
  block.overcast = glm::smoothstep(0.55F, 1.0F, block.cloudCover);
  block.mist = std::min(values.real("mist") + 0.7F * foul, 1.0F);
  block.spume = glm::smoothstep(16.0F, 33.0F, static_cast<float>(ocean.seaState().wind));  // From force 8.
  block.haze = 0.003F / values.real("visibility");  // Contrast falls to 5% at the visibility (Koschmieder).
  block.cloudUnit = cloudBase_;
  const glm::vec2 among = wrapped((tiles.origin - kCloudDrift * time) / double{cloudBase_}, kCloudPeriod);
  const auto risen = static_cast<float>(std::fmod(kCloudRise * time / cloudBase_, kBillowPeriod));
  block.cloudOrigin = stillClouds_ ? glm::vec3{0} : glm::vec3{among.x, risen, among.y};

  // The fog goes in steps, so that drifting weather does not remake the atmosphere in every frame.
  const float fog = std::round(200 * (1 - std::exp(-500 * block.haze - 0.8F * block.mist))) / 200;
  if (atmosphere.update({values.real("sun"), block.overcast, fog, values.real("exposure")})) ++atmosphereRevision;
  const glm::vec2 level = glm::vec2{sim::bearingVector(values.number("sundir"))} * std::cos(atmosphere.elevation);
  toSun = {level.x, std::sin(atmosphere.elevation), level.y};
  block.cloudLight = atmosphere.cloudLight;
  block.night = atmosphere.night;
}

void World::updateWater() {
  const core::Values& values = ocean.stage().values;
  const Sea& sea = ocean.sea();
  glm::vec3 albedo = values.color("deep") * values.color("deep");
  block.extinction = -glm::log(glm::max(values.color("shallow"), 0.02F)) / 3.0F + 0.005F;  // Its square, over 6 m.
  if (const auto type = values.choice<size_t>("water"); type < kWaterTypes.size()) {
    // Deep water reflects about a third of its backscatter over its attenuation (Morel and Prieur, 1977).
    block.extinction = kWaterTypes[type].extinction;
    albedo = 0.33F * (kPureBackscatter + kWaterTypes[type].turbidity) / (block.extinction + 0.028F);
  }
  block.deep = albedo * (atmosphere.ambient + atmosphere.sunlight * std::max(toSun.y, 0.0F));
  block.depth = static_cast<float>(ocean.seaState().depth);
  block.waveHeight = sea.waveHeight();
  block.surf = sea.surf();
  block.finest = render::tiling(tiles.origin, sim::Waves::kSizes.back());
  const bool nearIsland =
      sea.island() != nullptr && glm::distance(viewpoint.place, glm::dvec2{Island::kCentre}) < kCausticRange;
  block.caustics = nearIsland || block.depth < -Island::kFloor || block.submerged > 0 ? 1 : 0;
}

}  // namespace squall::effects::ocean
