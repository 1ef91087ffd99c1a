#include "render/layers/sea.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "core/text.hpp"
#include "render/layers/grid.hpp"

namespace squall::render {
namespace {

using sim::kTileLevels;
using sim::Waves;

constexpr int kKinds = 3;
constexpr int kHorizonRings = 10;
constexpr int kCausticCells = 72;  // As in "passes/sea/caustics.vert", with the overhang.
constexpr int kCausticTexels = 256;
constexpr float kRainSlope = 0.6F;  // The range of its rings' texels.
// Fine tiles are drawn, and culled, in this many parts along a side.
constexpr std::array<int, kTileLevels> kParts{4, 2, 1, 1, 1};
constexpr std::array kSlopeNames{"uSlope0", "uSlope1", "uSlope2", "uSlope3"};
constexpr std::array kShiftNames{"uShift0", "uShift1", "uShift2"};
// Altitudes, in metres, between which repeats of the cascades come into view.
constexpr float kRepeatsFrom = 90;
constexpr float kRepeatsBy = 450;

}  // namespace

Sea::Sea(const Setup& setup, const Data& first)
    : Layer{setup},
      data{first},
      trails_{setup},
      smooth_{setup.pipeline({.fragment = "passes/smooth.frag", .spare = setup.tier.slopeScale == 1})},
      caustics_{setup.pipeline(
          {"passes/sea/caustics.vert", "passes/sea/caustics.frag", "", {gfx::Blend::Add}, first.depth == 0})} {
  for (int i = 0; i < kRanges * kKinds; ++i) {
    const int range = i / kKinds;
    const auto kind = static_cast<Kind>(i % kKinds);
    const std::string defines = definesOf(range, kind, setup.tier) + (first.rain != nullptr ? "RAIN" : "");
    const gfx::State state{.depth = gfx::Depth::TestAndWrite,
                           .cull = kind == Kind::Dive ? gfx::Cull::None : gfx::Cull::Back};
    surfaces_.push_back(setup.pipeline(
        {"passes/sea/surface.vert", "passes/sea/surface.frag", defines, state, kind != first.kinds[range]}));
  }
}

std::string Sea::definesOf(int material, Kind kind, const Tier& tier) {
  constexpr std::array kByRange{"SHORT_WAVES RIPPLES ", "SHORT_WAVES ", ""};
  constexpr std::array<const char*, kKinds> kByKind{"", "SHORE ", "SHORE DIVE "};
  return core::concat({kByRange[tier.lean ? material : 0], kByKind[std::to_underlying(kind)]});
}

glm::ivec2 Sea::cellsOf(int mesh, const Tier& tier) {
  if (mesh < kTileLevels) return glm::ivec2{(tier.tileCells >> mesh) / kParts[mesh]};
  if (mesh > kTileLevels) return glm::ivec2{kCausticCells};
  return {(2 * sim::kTileReach + 1) * tier.tileCells >> (kTileLevels - 1), kHorizonRings};
}

void Sea::build() {
  const Tier& tier = setup_.tier;
  for (int i = 0; i <= kTileLevels + 1; ++i) meshes_.push_back(gridMesh(cellsOf(i, tier), i <= kTileLevels));

  const glm::ivec2 size{Waves::kCells};
  texels_.resize(size.x * size.y);
  for (int i = 0; i < Waves::kCascades; ++i) {
    slopes_.push_back(gfx::Texture{{size, gfx::Format::Rgba8, gfx::Wrap::Repeat, gfx::Filter::NearestMip}});
    if (i < Waves::kShaping)
      shifts_.push_back(gfx::Texture{{size, gfx::Format::Rgb10a2, gfx::Wrap::Repeat, gfx::Filter::Trilinear}});
    if (tier.slopeScale == 1) continue;
    // Waves of the longest cascade are never small enough in the picture to need more than twice their texels.
    const glm::ivec2 enlarged = size * (i == 0 ? 2 : tier.slopeScale);
    smoothed_.emplace_back(device_, gfx::Target::Description{{enlarged, setup_.lightFormat(), gfx::Wrap::Repeat,
                                                              gfx::Filter::Trilinear, setup_.anisotropy()}});
  }
}

void Sea::uploadWaves() {
  const auto upload = [this](const gfx::Texture& texture) {
    texture.upload(texels_.data());
    texture.generateMipmaps();
  };
  for (int i = 0; i < Waves::kShaping; ++i) {
    data.waves->packShifts(i, texels_);
    upload(shifts_[i]);
    device_.set(kShiftNames[i], shifts_[i]);
  }
  for (int i = 0; i < Waves::kCascades; ++i) {
    data.waves->packSlopes(i, texels_);
    upload(slopes_[i]);
    device_.set(kSlopeNames[i], smoothed_.empty() ? slopes_[i] : smoothed_[i].texture());
    if (smoothed_.empty()) continue;
    device_.begin({smoothed_[i].surface()});
    device_.set("uSource", slopes_[i]);
    smooth_.drawFullscreen();
    smoothed_[i].texture().generateMipmaps();
  }
}

void Sea::uploadRain() {
  const sim::HeightField& field = data.rain->surface();
  if (!rings_)
    rings_.emplace(
        gfx::Texture::Description{field.size, gfx::Format::Rgba8, gfx::Wrap::Mirror, gfx::Filter::NearestMip});
  field.pack({.slope = kRainSlope}, std::span{texels_}.first(field.size.x * field.size.y));
  rings_->upload(texels_.data());
  rings_->generateMipmaps();
  device_.set("uRainRings", *rings_);
}

void Sea::drawCaustics() {
  gfx::ensure(causticMap_, device_,
              {{glm::ivec2{kCausticTexels}, gfx::Format::R8, gfx::Wrap::Repeat, gfx::Filter::Trilinear}});
  device_.set("uSeaCaustics", causticMap_->texture());
  if (data.depth == 0) return;
  device_.begin({causticMap_->surface(), glm::vec4{0}});
  device_.set("uSource", slopes_.back());
  caustics_.draw(meshes_.back());
  causticMap_->texture().generateMipmaps();
}

blocks::Sea Sea::block(const Data& data, const Tier& tier, bool anisotropic, float eyeHeight) {
  const Waves& waves = *data.waves;
  const Waves::Settings& settings = waves.settings();
  const auto wind = static_cast<float>(settings.sea.wind);
  const auto foam = static_cast<float>(settings.foam);
  // Light bends by a quarter of the slope. The map is for the depth at which these waves focus, if there is that much.
  const float bend = std::min(0.5F * waves.ranges(Waves::kCascades - 1).slope * std::min(data.depth, 8.0F), 0.95F);
  blocks::Sea sea{
      .variance = static_cast<float>(sim::slopeVariance(wind)),
      .glow = data.glow,
      .tileSize = data.tiles.size,
      .tileScale = data.tiles.scale,
      .tileCells = static_cast<float>(tier.tileCells),
      .unrepeat = glm::smoothstep(kRepeatsFrom, kRepeatsBy, eyeHeight),
      // Streaks begin at force 7, and crests spill from force 5.
      .streaks = {glm::round(2.4F * data.streakAxis), std::clamp((wind - 13) / 7, 0.0F, 1.7F) * std::min(foam, 1.0F)},
      .whitecaps = glm::smoothstep(7.0F, 15.0F, wind) * std::min(foam, 1.0F),
      .seabed = data.seabed ? 1.0F : 0.0F,
      .mipBias = anisotropic ? 0.0F : 1.0F,
      .causticBend = bend / static_cast<float>(Waves::kSizes.back()),
      .crest = static_cast<float>(settings.crest),
      .view = data.view};
  for (int i = 0; i < Waves::kCascades; ++i) {
    sea.cascades[i] = {tiling(data.tiles.origin, Waves::kSizes[i]), waves.ranges(i).slope};
    if (i >= Waves::kShaping) continue;
    sea.shiftRanges[i] = waves.ranges(i).shift;
    sea.chops[i] = static_cast<float>(settings.chopOf(i));
  }
  // The patch is mirrored, so it repeats at twice its size.
  if (data.rain != nullptr)
    sea.rain = {2.0F * tiling(data.tiles.origin, 2 * data.rain->surface().extent().x), kRainSlope};
  return sea;
}

void Sea::prepare(const Frame& frame) {
  if (meshes_.empty()) build();
  device_.set(block(data, setup_.tier, setup_.anisotropy() > 1, frame.camera.eye.y));
  uploadWaves();
  if (data.rain != nullptr) uploadRain();
  trails_.draw(data.trails, frame.camera, data.tiles.origin);
  drawCaustics();
}

int Sea::rangeOf(int level) { return level < kNearLevels ? 0 : level < kTileLevels ? 1 : 2; }

// From high up, ripples are too small to see even on the nearest tiles.
int Sea::materialOf(int level, float eyeHeight) { return std::max(rangeOf(level), eyeHeight > kRepeatsFrom ? 1 : 0); }

const gfx::Pipeline& Sea::pipeline(int level, const Frame& frame) const {
  return surfaces_[materialOf(level, frame.camera.eye.y) * kKinds + std::to_underlying(data.kinds[rangeOf(level)])];
}

std::span<glm::vec3> Sea::tilesOf(int level, const sim::TileGrid& tiles, const glm::mat4& viewProjection,
                                  std::span<glm::vec3, kMostTiles> room) {
  static_assert(kMostTiles == 9 * kParts[0] * kParts[0]);
  size_t count = 0;
  const float span = 1.0F / static_cast<float>(kParts[level]);
  const int across = (2 * level + 3) * kParts[level];
  for (int i = 0; i < across * across; ++i) {
    const glm::vec2 tile = glm::vec2{i % across, i / across} * span - static_cast<float>(level + 1);
    if (sim::TileGrid::level(glm::floor(tile)) == level && tiles.visible(tile, viewProjection, span)) {
      room[count++] = {tile, level};
    }
  }
  return room.first(count);
}

void Sea::drawLevel(int level, const Frame& frame) {
  std::array<glm::vec3, kMostTiles> room{};
  meshes_[level].setInstances(tilesOf(level, data.tiles, frame.camera.viewProjection(), room));
  pipeline(level, frame).draw(meshes_[level]);
}

// The side behind the camera is out of sight unless the view is steep or very wide.
void Sea::drawHorizon(const Frame& frame) {
  const glm::vec3 foot = frame.camera.ray({0.5F, 1});
  const glm::vec3 gaze = frame.camera.ray({0.5F, 0.5F});
  std::array sides = kSides;
  const auto ahead = [&](const glm::vec3& side) { return side.x * gaze.x + side.y * gaze.z; };
  std::swap(*std::ranges::min_element(sides, {}, ahead), sides.back());
  const bool level = foot.y > -0.7F && std::abs(gaze.y) < 0.3F && frame.camera.aspect < 2.5F;
  meshes_[kTileLevels].setInstances(std::span{sides}.first(level ? 3 : 4));
  pipeline(kTileLevels, frame).draw(meshes_[kTileLevels]);
}

void Sea::draw(const Frame& frame) {
  for (int level = 0; level < kTileLevels; ++level) drawLevel(level, frame);
  drawHorizon(frame);
}

}  // namespace squall::render
