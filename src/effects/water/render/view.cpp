#include <array>
#include <glm/common.hpp>
#include <glm/gtc/packing.hpp>
#include <numbers>

#include "effects/views.hpp"
#include "effects/water/noise.hpp"
#include "effects/water/render/painter.hpp"

namespace squall::effects {
namespace water {
namespace {

constexpr int kWaterlineSamples = 256;
constexpr int kLargestTile = 512;  // Of the offsets, in texels.
constexpr int kGlassTile = 384;
constexpr glm::vec2 kHazeTiles{0.6F, 1.7F};  // Rising air shimmers in cells that are wider than they are tall.
constexpr float kTurn = 2 * std::numbers::pi_v<float>;

// The water, haze or glass, over the scene that it distorts. WebGL cannot read the surface that it is drawing, so that
// scene is painted into a texture first: the grab.
class PoolLayer final : public render::Layer {
 public:
  PoolLayer(const render::Setup& setup, const Water& water)
      : Layer{setup},
        water_{water},
        values_{water.stage().values},
        painter_{setup, water},
        pair_{setup.pipeline({.fragment = "passes/water/offsets.frag"})},
        hammer_{setup.pipeline({.fragment = "art/water/hammered.frag", .spare = material() != Material::Glass})},
        dry_{setup.pipeline({.fragment = "passes/water/dry.frag", .spare = covered()})},
        edges_{shape("passes/water/water.frag", material() == Material::Water && !covered(), "EDGES")},
        ringed_{shape("passes/water/water.frag", values_.flag("rings"), "RINGS")},
        ringedEdges_{shape("passes/water/water.frag", values_.flag("rings") && !covered(), "EDGES RINGS")},
        materials_{shape("passes/water/water.frag", material() == Material::Water),
                   shape("passes/water/haze.frag", material() == Material::Haze),
                   shape("passes/water/glass.frag", material() == Material::Glass)} {}

  void prepare(const render::Frame& frame) override {
    const gfx::Target& grab = gfx::ensure(grab_, device_, {{frame.size}});
    painter_.draw(frame, grab);
    grab.texture().filterLinearly(!setup_.tier.lean);
    device_.set("uBehind", grab.texture());
    device_.set(block(frame, {}));
    device_.set("uPattern", material() == Material::Glass ? normalMap() : drawOffsets(frame.pictures.noise));
  }

  void draw(const render::Frame& frame) override {
    const Pool pool = Pool::from(values_);
    const bool bare = values_.choice<View>("view") == View::Grab;
    if (!covered() || bare) dry_.drawFullscreen();
    if (bare || pool.high.y <= 0) return;

    const bool rings = material() == Material::Water && setRings();
    glm::vec2 span{pool.low.y, pool.high.y};
    if (!setup_.teaching && material() == Material::Water && !covered()) {
      const bool walled = pool.low.x > 0 || pool.low.y > 0 || pool.high.x < 1;
      const float split = walled ? span[0] : std::max(span[1] - blocks::POOL_BAND, 0.0F);
      drawShape(rings ? ringedEdges_ : edges_, {split, span[1] + uploadWaterline(frame)}, frame);
      span[1] = split;
    }
    drawShape(rings ? ringed_ : materials_[std::to_underlying(material())], span, frame);
  }

 private:
  [[nodiscard]] Material material() const { return values_.choice<Material>("material"); }

  [[nodiscard]] bool covered() const {
    const Pool pool = Pool::from(values_);
    return pool.low.x <= 0 && pool.low.y <= 0 && pool.high.x >= 1 && pool.high.y >= 1;
  }

  [[nodiscard]] gfx::Pipeline shape(std::string_view fragment, bool needed, std::string_view defines = "") const {
    return setup_.pipeline(
        {"passes/water/shape.vert", setup_.teaching ? "passes/water/teaching.frag" : fragment, defines, {}, !needed});
  }

  // Draws the part of the water between two heights.
  void drawShape(const gfx::Pipeline& pipeline, glm::vec2 span, const render::Frame& frame) const {
    if (span[1] <= std::max(span[0], 0.0F)) return;
    device_.set(block(frame, span));
    pipeline.drawStrips(blocks::POOL_CELLS);
  }

  [[nodiscard]] blocks::Pool block(const render::Frame& frame, glm::vec2 span) const {
    const Pool pool = Pool::from(values_);
    const float aspect = water_.stage().aspect;
    // The share of a tile that the current has carried the noise.
    const auto drift = static_cast<float>(glm::fract(water_.time() * values_.number("flow")));
    const glm::vec2 tiles = (material() == Material::Haze ? kHazeTiles : glm::vec2{1}) / values_.real("scale");
    const glm::vec2 origin =
        values_.flag("space") ? 2.0F * glm::vec2{pool.low.x * aspect, pool.high.y} * tiles : glm::vec2{0};
    const glm::vec4 swaying = glm::vec4{water_.swing(), 0, 0, water_.swing()} - drift;
    const glm::vec4 rising{0, -drift, 0.4F, -2 * drift};
    return {.corners = {pool.low, pool.high},
            .tiling = {tiles, -origin.x, -origin.y - (material() == Material::Glass ? drift : 0)},
            .shifts = material() == Material::Haze ? rising : swaying,
            .tint = values_.color("tint"),
            .magnitude = values_.real("magnitude"),
            .deep = values_.color("deep"),
            .murk = values_.real("murk"),
            .shaftPhases = glm::vec3{water_.phase(0.5), water_.phase(-0.8), water_.phase(1.1)} / kTurn,
            .shafts = values_.real("shafts"),
            .span = span,
            .aspect = aspect,
            .pixel = 1.0F / static_cast<float>(frame.size.y),
            .guardEdges = values_.real("guard"),
            .guardSurface = material() == Material::Water ? values_.real("guard") : 0,
            .mirror = values_.real("mirror"),
            .foam = values_.real("foam"),
            .wavelets = water_.phase(2.2),
            .view = values_.integer("view")};
  }

  // False when none is spreading.
  [[nodiscard]] bool setRings() const {
    static_assert(blocks::MAX_RINGS == Water::kMaxTaps);
    blocks::Rings rings{};
    for (const core::Tap& tap : water_.taps()) {
      const double age = water_.time() - tap.time;
      const double strength = values_.number("rings") * tap.force.strength;
      if (age >= blocks::RING_SECONDS || strength == 0 || tap.place.y > water_.level()) continue;
      rings.sources[rings.count] = {tap.place.x, tap.place.y, tap.force.size, strength};
      rings.ages[rings.count++].x = static_cast<float>(age);
    }
    if (rings.count > 0) device_.set(rings);
    return rings.count > 0;
  }

  // Returns the highest crest, as a share of the picture's height.
  float uploadWaterline(const render::Frame& frame) {
    std::array<std::uint16_t, kWaterlineSamples> rises{};
    const bool wildlife = painter_.showsWildlife(frame);
    float crest = 0;
    for (int i = 0; i < kWaterlineSamples; ++i) {
      const float x = water_.stage().aspect * (static_cast<float>(2 * i + 1) / kWaterlineSamples - 1);
      const float rise = water_.rise(x, wildlife) / 2;  // The world is 2 high.
      rises[i] = glm::packHalf1x16(rise * 128);
      crest = std::max(crest, rise);
    }
    waterline_.upload(rises.data());
    device_.set("uWaterline", waterline_);
    return crest;
  }

  const gfx::Texture& drawOffsets(const gfx::Texture* own) {
    if (own == nullptr && !perlin_) perlin_ = setup_.upload(paintNoise());
    const gfx::Texture& noise = own != nullptr ? *own : *perlin_;
    gfx::ensure(offsets_, device_, {{glm::min(noise.size(), kLargestTile), gfx::Format::Rg8, gfx::Wrap::Repeat}});
    device_.begin({offsets_->surface()});
    device_.set("uPerlin", noise);
    pair_.drawFullscreen();
    return offsets_->texture();
  }

  const gfx::Texture& normalMap() {
    if (!normalMap_) {
      gfx::ensure(normalMap_, device_, {{.size = glm::ivec2{kGlassTile}, .wrap = gfx::Wrap::Repeat}});
      device_.begin({normalMap_->surface()});
      hammer_.drawFullscreen();
    }
    return normalMap_->texture();
  }

  const Water& water_;
  const core::Values& values_;
  Painter painter_;
  gfx::Pipeline pair_, hammer_, dry_, edges_, ringed_, ringedEdges_;
  std::array<gfx::Pipeline, 3> materials_;
  gfx::Texture waterline_{{.size = {kWaterlineSamples, 1}, .format = gfx::Format::R16f}};
  std::optional<gfx::Texture> perlin_;
  std::optional<gfx::Target> grab_, offsets_, normalMap_;
};

class WaterView final : public render::View {
 public:
  WaterView(const render::Setup& setup, const Water& water) : pool_{setup, water} {}

  void compose(render::Frame& frame) override { frame.add(pool_); }

 private:
  PoolLayer pool_;
};

}  // namespace
}  // namespace water

const render::ViewInfo kWaterView{"water", {}, createView<water::WaterView, water::Water>};

}  // namespace squall::effects
