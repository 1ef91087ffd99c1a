#include "effects/ocean/render/sea_pass.hpp"

#include <algorithm>
#include <array>

#include "gfx/pass.hpp"

namespace squall::effects::ocean {
namespace {

using sim::Waves;

constexpr std::array kTileCells{32, 48, 128};  // For each quality.
constexpr int kHorizonRings = 10;
constexpr int kNearLevels = 2;
constexpr int kAcross = 2 * kTileReach + 1;
// Fine tiles are drawn, and culled, in this many parts along a side.
constexpr std::array<int, kTileLevels> kParts{4, 2, 1, 1, 1};

}  // namespace

SeaPass::SeaPass(Shading& shading)
    : shading_{shading}, trails_{shading}, causticSheet_{gridMesh(72, 72)}, texels_(Waves::kCells * Waves::kCells) {}

void SeaPass::build() {
  const int cells = kTileCells[static_cast<size_t>(shading_.quality())];
  if (cells == cells_) return;
  cells_ = cells;
  meshes_.clear();
  for (int level = 0; level < kTileLevels; ++level) {
    const int side = (cells >> level) / kParts[level];
    meshes_.push_back(gridMesh(side, side, true));
  }
  meshes_.push_back(gridMesh(kAcross * cells >> (kTileLevels - 1), kHorizonRings, true));

  const auto fill = [](std::vector<gfx::Texture>& textures, int count, gfx::Format format, gfx::Filter filter) {
    textures.clear();
    while (count-- > 0)
      textures.push_back(gfx::Texture{{glm::ivec2{Waves::kCells}, format, gfx::Wrap::Repeat, filter}});
  };
  const bool high = shading_.quality() == core::Quality::High;
  fill(slopes_, Waves::kCascades, gfx::Format::Rgba8, high ? gfx::Filter::Trilinear : gfx::Filter::NearestMip);
  fill(shifts_, Waves::kShaping, gfx::Format::Rgb10a2, gfx::Filter::Trilinear);
}

void SeaPass::prepare() {
  build();
  const Waves& waves = shading_.ocean.sea().waves();
  for (int i = 0; i < Waves::kCascades + Waves::kShaping; ++i) {
    const int cascade = i % Waves::kCascades;
    i == cascade ? waves.packSlopes(cascade, texels_) : waves.packShifts(cascade, texels_);
    const gfx::Texture& texture = (i == cascade ? slopes_ : shifts_)[cascade];
    texture.upload(texels_.data());
    texture.generateMipmaps();
  }
  trails_.draw();
  drawCaustics();
}

void SeaPass::drawCaustics() {
  const Sight& sight = shading_.sight;
  const bool nearIsland = shading_.ocean.sea().island() != nullptr &&
                          glm::distance(sight.viewpoint.place, glm::dvec2{Island::kCentre}) < 330;
  if (!nearIsland && shading_.scene.depth > 39 && !sight.viewpoint.underwater()) {
    shading_.scene.caustics = 0;
    return;
  }
  // Light bends by a quarter of the slope. The map is for the depth at which these waves focus, if there is that much.
  const float range = shading_.ocean.sea().waves().ranges(Waves::kCascades - 1).slope;
  const float metres = std::min(0.25F * 2 * range * std::min(shading_.scene.depth, 8.0F), 0.95F);
  gfx::begin({.surface = shading_.caustics.surface(), .clearColor = glm::vec4{0}, .state = {.blend = gfx::Blend::Add}});
  shading_.use("ocean/caustics.vert", "ocean/caustics.frag")
      .set("uSlopes", slopes_.back())
      .set("uBend", metres / static_cast<float>(Waves::kSizes.back()));
  causticSheet_.draw();
  shading_.caustics.texture().generateMipmaps();
}

void SeaPass::use(const Inputs& inputs, unsigned material) {
  const Sea& sea = shading_.ocean.sea();
  std::array<glm::vec4, Waves::kCascades> cascades{};
  glm::vec4 shiftRanges{0};
  for (int i = 0; i < Waves::kCascades; ++i) {
    const Waves::Ranges ranges = sea.waves().ranges(i);
    cascades[i] = {shading_.tiling(Waves::kSizes[i]), ranges.slope};
    shiftRanges[i] = ranges.shift;
  }
  shiftRanges.w = static_cast<float>(sim::slopeVariance(sea.settings().sea.wind));

  unsigned variant = material | shading_.common | (inputs.reflection != nullptr ? kReflection : 0);
  if ((material & kNear) != 0) {
    variant |= (inputs.refraction != nullptr ? kRefraction : 0) | (inputs.ripples.slopes != nullptr ? kRain : 0) |
               (shading_.quality() == core::Quality::High ? kFine : 0);
  }
  // Streaks begin at force 7.
  const double streaks = std::clamp((sea.settings().sea.wind - 13) / 9, 0.0, 1.6) * std::min(sea.settings().foam, 1.0);
  gfx::Program& program = shading_.use("ocean/sea.vert", "ocean/sea.frag", variant);
  program.set("uTiles", glm::vec4{shading_.tiles.size, shading_.tiles.scale, cells_, sea.settings().chop})
      .set("uCascades", cascades)
      .set("uShiftRanges", shiftRanges)
      .set("uStreaks", glm::vec3{glm::round(2.4 * sim::bearingVector(shading_.values().number("dir"))), streaks})
      .set("uBubbles", shading_.daylight() * glm::exp(-3.5F * shading_.scene.extinction) * 0.11F)
      .set("uSkyLod", std::min(static_cast<float>(sea.settings().sea.wind) / 2.5F, 4.0F))
      .set("uScreen", glm::vec3{1.0F / glm::vec2{inputs.size}, shading_.values().real("refraction")})
      .set("uView", shading_.values().integer("view"));
  trails_.bind(program);
  static constexpr std::array kSlopeNames{"uSlope0", "uSlope1", "uSlope2", "uSlope3"};
  static constexpr std::array kShiftNames{"uShift0", "uShift1", "uShift2"};
  for (size_t i = 0; i < slopes_.size(); ++i) program.set(kSlopeNames[i], slopes_[i]);
  for (size_t i = 0; i < shifts_.size(); ++i) program.set(kShiftNames[i], shifts_[i]);
  if (inputs.reflection != nullptr) program.set("uReflection", *inputs.reflection);
  if (inputs.refraction != nullptr) program.set("uRefraction", *inputs.refraction);
  if (const Extension::Ripples& rain = inputs.ripples; rain.slopes != nullptr) {
    program.set("uRain", *rain.slopes).set("uRainUv", glm::vec4{shading_.tiling(rain.size), 2 * rain.range});
  }
}

// Only water that may have a seabed in sight pays for one.
unsigned SeaPass::shoreWithin(float tiles) const {
  const TileGrid& grid = shading_.tiles;
  const glm::dvec2 gap =
      glm::abs(grid.origin + grid.size / 2.0 - glm::dvec2{Island::kCentre}) - double{tiles * grid.size};
  // From low down and far away, the shallows are too thin to see.
  const bool steep = std::abs(shading_.sight.viewpoint.altitude) + 8 >
                     0.04 * glm::distance(shading_.sight.viewpoint.place, glm::dvec2{Island::kCentre});
  const bool island =
      shading_.ocean.sea().island() != nullptr && steep && glm::length(glm::max(gap, 0.0)) < Island::kSize / 2;
  return island || shading_.scene.depth < 39 ? kShore : 0;
}

void SeaPass::draw(const Inputs& inputs) {
  const bool under = shading_.sight.viewpoint.underwater();
  gfx::apply({.depth = gfx::Depth::TestAndWrite, .cull = under ? gfx::Cull::Front : gfx::Cull::Back});
  for (int level = 0; level < kTileLevels; ++level) {
    std::array<glm::vec3, 9UL * kParts[0] * kParts[0]> instances{};
    size_t count = 0;
    const float span = 1.0F / static_cast<float>(kParts[level]);
    const int across = (2 * level + 3) * kParts[level];
    for (int i = 0; i < across * across; ++i) {
      const glm::vec2 tile = glm::vec2{i % across, i / across} * span - static_cast<float>(level + 1);
      if (TileGrid::level(glm::floor(tile)) == level &&
          shading_.tiles.visible(tile, shading_.sight.viewProjection, span)) {
        instances[count++] = {tile, level};
      }
    }
    if (level == 0) use(inputs, kNear | shoreWithin(kNearLevels + 0.5F));
    if (level == kNearLevels) use(inputs, shoreWithin(kTileReach + 0.5F));
    meshes_[level].setInstances(std::span{instances}.first(count));
    meshes_[level].draw();
  }
  use(inputs, kHorizon | shoreWithin(100));
  // The side behind the camera is out of sight unless the view is steep or very wide.
  const glm::vec3 foot = shading_.sight.camera.ray({0.5F, 1});
  const glm::vec3 gaze = shading_.sight.camera.ray({0.5F, 0.5F});
  std::array sides{glm::vec3{1, 0, 0}, glm::vec3{0, 1, 0}, glm::vec3{-1, 0, 0}, glm::vec3{0, -1, 0}};
  const auto ahead = [&](const glm::vec3& side) { return side.x * gaze.x + side.y * gaze.z; };
  std::swap(*std::ranges::min_element(sides, {}, ahead), sides.back());
  const bool level = foot.y > -0.7F && std::abs(gaze.y) < 0.3F && shading_.sight.camera.aspect < 2.5F;
  meshes_.back().setInstances(std::span{sides}.first(level ? 3 : 4));
  meshes_.back().draw();
}

}  // namespace squall::effects::ocean
