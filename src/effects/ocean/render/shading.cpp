#include "effects/ocean/render/shading.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <glm/packing.hpp>

#include "core/text.hpp"
#include "effects/ocean/modeller.hpp"
#include "sim/patterns.hpp"

namespace squall::effects::ocean {
namespace {

constexpr std::string_view kVariantNames =
    "UNDER VIEW FLASH RAIN NEAR HORIZON FINE REFLECTION REFRACTION MAP SHAFTS MIRRORED SUNKEN SHADOW SHADOWED LID "
    "STARS SHORE PLAIN VEIL";
constexpr double kNoisePeriod = 5120;  // Metres.

struct WaterType {
  glm::vec3 extinction;  // At 650, 550 and 450 nm.
  float turbidity;       // Backscatter by particles, per metre.
};

// Pure water, then Jerlov's I, II, III and 5C. II is taken as halfway between its neighbours.
constexpr std::array kWaterTypes{
    WaterType{{0.34F, 0.0565F, 0.0092F}, 0},    WaterType{{0.36F, 0.063F, 0.019F}, 0.0036F},
    WaterType{{0.4F, 0.092F, 0.077F}, 0.0098F}, WaterType{{0.445F, 0.12F, 0.135F}, 0.0135F},
    WaterType{{0.54F, 0.3F, 0.56F}, 0.035F},
};

glm::vec2 wrapped(glm::dvec2 place, double period) { return place - glm::floor(place / period) * period; }

}  // namespace

gfx::Mesh gridMesh(int columns, int rows, bool instanced) {
  std::vector<glm::vec2> vertices((columns + 1) * (rows + 1));
  for (int i = 0; glm::vec2& vertex : vertices) {
    vertex = {i % (columns + 1), i / (columns + 1)};
    ++i;
  }
  std::vector<std::uint16_t> indices;
  appendGridIndices(indices, columns, rows);
  gfx::Mesh mesh = instanced ? gfx::Mesh{{.vertex = {2}, .instance = {3}}} : gfx::Mesh{{.vertex = {2}}};
  mesh.setVertices(vertices);
  mesh.setIndices(indices);
  return mesh;
}

Shading::Shading(gfx::Device& gpu, const Ocean& shown)
    : device{gpu},
      ocean{shown},
      noise{{sim::seaPattern().size, gfx::Format::Rgba8, gfx::Wrap::Repeat, gfx::Filter::Trilinear},
            sim::seaPattern().texels.data()},
      sky{gpu, {{glm::ivec2{256}, gfx::Format::Rgba8, gfx::Wrap::Clamp, gfx::Filter::NearestMip}}},
      caustics{gpu, {{glm::ivec2{256}, gfx::Format::R8, gfx::Wrap::Repeat, gfx::Filter::Trilinear}}} {}

void Shading::update(glm::ivec2 size, const Extension& extension) {
  const Sea& sea = ocean.sea();
  sight.viewpoint = ocean.viewpoint();
  tiles = {sight.viewpoint.place, sight.viewpoint.altitude, sea.waveHeight()};
  sight.origin = tiles.origin;
  sight.camera = sight.viewpoint.camera;
  const glm::vec3 offset = sight.local({sight.viewpoint.place.x, 0, sight.viewpoint.place.y});
  sight.camera.eye += offset;
  sight.camera.target += offset;
  sight.viewProjection = sight.camera.viewProjection();

  const double time = ocean.seaTime();
  const glm::dvec2 downwind = sim::bearingVector(ocean.seaState().bearing);
  scene.eye = sight.camera.eye;
  scene.phase = wrapped({time / 7, 0}, 1).x;
  scene.depth = static_cast<float>(ocean.seaState().depth);
  scene.wind = downwind;
  scene.pixel = 2 * std::tan(sight.camera.fieldOfView / 2) / static_cast<float>(size.y);
  scene.islandUv = (sight.origin - glm::dvec2{Island::kCentre}) / double{Island::kSize} + 0.5;
  scene.waveHeight = sea.waveHeight();
  scene.origin = wrapped(sight.origin, kNoisePeriod);
  scene.drift = wrapped(glm::dvec2{1.5, 2.5} * time, kNoisePeriod);
  const Extension::Flash flash = extension.flash.value_or(Extension::Flash{});
  scene.flashPlace = {sight.local(flash.place), flash.reach};
  scene.flashLight = {flash.light, 0};
  common = (sight.viewpoint.underwater() ? kUnder : 0) | (extension.flash ? kFlash : 0) |
           (quality() == core::Quality::Low ? kPlain : 0) | (values().choice<View>("view") != View::Final ? kView : 0);
  updateLight();
  updateGround();
}

void Shading::updateLight() {
  const core::Values& from = values();
  const float foul = std::max(ocean.sea().front(ocean.seaTime()), 0.0F);
  scene.overcast = glm::smoothstep(0.55F, 1.0F, from.real("clouds"));
  scene.mist = std::min(from.real("mist") + 0.7F * foul, 1.0F);
  scene.haze = 0.003F / from.real("visibility");  // Contrast falls to 5% at the visibility (Koschmieder).
  const float fog = 1 - std::exp(-500 * scene.haze - 0.8F * scene.mist);
  atmosphereChanged =
      atmosphere.update({from.real("sun"), scene.overcast, std::round(fog * 200) / 200, from.real("exposure")});
  const glm::vec2 level = glm::vec2{sim::bearingVector(from.number("sundir"))} * std::cos(atmosphere.elevation);
  scene.sun = {level.x, std::sin(atmosphere.elevation), level.y};
  scene.sunlight = atmosphere.sunlight;
  scene.ambient = atmosphere.ambient;
  scene.night = atmosphere.night;
  scene.glow = from.real("glow");
  scene.caustics = 1;

  glm::vec3 albedo = from.color("deep") * from.color("deep");
  scene.extinction = -glm::log(glm::max(from.color("shallow"), 0.02F)) / 3.0F + 0.005F;
  if (const auto type = from.choice<size_t>("water"); type < kWaterTypes.size()) {
    // Deep water reflects about a third of its backscatter over its attenuation (Morel and Prieur, 1977).
    scene.extinction = kWaterTypes[type].extinction;
    albedo = 0.33F * (glm::vec3{0.0005F, 0.001F, 0.0023F} + kWaterTypes[type].turbidity) / (scene.extinction + 0.028F);
  }
  scene.deep = albedo * daylight();
}

void Shading::updateGround() {
  const Island* island = ocean.sea().island();
  const std::span<const float> heights = island != nullptr ? island->heights() : std::span{&Island::kFloor, 1};
  const int side = island != nullptr ? Island::kCells : 1;
  if (ground_ && ground_->size().x == side) return;
  std::vector<std::uint16_t> halves(heights.size());
  for (size_t i = 0; i < halves.size(); ++i) halves[i] = static_cast<std::uint16_t>(glm::packHalf2x16({heights[i], 0}));
  ground_.emplace(gfx::Texture::Description{glm::ivec2{side}, gfx::Format::R16f}, halves.data());
}

glm::vec3 Shading::tiling(double size) const { return {1 / size, wrapped(sight.origin / size, 1)}; }

gfx::Program& Shading::use(const char* vertex, const char* fragment, unsigned variant) {
  auto found = std::ranges::find_if(programs_, [&](const Compiled& each) {
    return each.variant == variant && std::strcmp(each.fragment, fragment) == 0;
  });
  if (found == programs_.end()) {
    std::string defines;
    for (unsigned bit = 1; const std::string_view name : core::split(kVariantNames, ' ')) {
      if ((variant & bit) != 0) defines += core::concat({defines.empty() ? "" : " ", name});
      bit <<= 1U;
    }
    programs_.push_back({fragment, variant,
                         std::make_unique<gfx::Program>(device, gfx::Program::Description{vertex, fragment, defines})});
    found = programs_.end() - 1;
  }
  static_assert(sizeof scene == 11 * sizeof(glm::vec4));
  return found->program->use()
      .set("uScene", std::span{reinterpret_cast<const glm::vec4*>(&scene), 11})
      .set("uViewProjection", sight.viewProjection)
      .set("uFinest", tiling(sim::Waves::kSizes.back()))
      .set("uNoise", noise)
      .set("uSky", sky.texture())
      .set("uCausticMap", caustics.texture())
      .set("uGround", *ground_);
}

}  // namespace squall::effects::ocean
