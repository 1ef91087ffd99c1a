#include <algorithm>
#include <glm/exponential.hpp>
#include <glm/matrix.hpp>
#include <vector>

#include "core/text.hpp"
#include "effects/ripple/leaves.hpp"
#include "effects/ripple/render/bed.hpp"
#include "effects/views.hpp"
#include "gfx/scissor.hpp"
#include "sim/stirred.hpp"

namespace squall::effects {
namespace ripple {
namespace {

using render::Caustics;

constexpr float kBendPerSlope = 1 - 1 / 1.333F;  // Snell's law near the vertical.
constexpr float kSmoothAbove = 4.5F;             // Pixels to a cell, past which bilinear slopes show as facets.
constexpr float kExposure = 1.14F;               // Tuned: makes up for the tint, but never past white.
constexpr float kTintDepth = 0.2F;               // Metres of water that leave white as `tint`.
constexpr float kHeightPerDrop = 6e-4F;          // The map's range of heights, in metres for each mm of `drop`.
constexpr glm::vec2 kSunSlant{0.096F, 0.128F};   // Sideways for each metre down: the sun is up and to the left.
constexpr float kNetGain = 2.4F;                 // Tuned.
constexpr int kAmbienceTile = 512;
constexpr int kFilterReach = 3;       // Cells, of the smoothing and the read that follows it.
constexpr glm::ivec2 kPatches{2, 2};  // As in "passes/ripple/surface.vert".

// The teaching view of the caustics needs their map at any tier.
Caustics causticsOf(const render::Setup& setup) {
  return std::max(setup.tier.caustics, setup.teaching ? Caustics::Gathered : Caustics::Overhead);
}

// The water's shader. Where light is not carried sideways, a second spares level water the reading of its slope.
struct Shading {
  gfx::Pipeline stirred;
  std::optional<gfx::Pipeline> level;
};

// The water over its floor, with the caustics that it throws.
class PondLayer final : public render::Layer {
 public:
  PondLayer(const render::Setup& setup, const Ripple& ripple)
      : Layer{setup},
        ripple_{ripple},
        values_{ripple.stage().values},
        caustics_{causticsOf(setup)},
        bed_{setup, values_.choice<Floor>("floor")},
        smooth_{setup.pipeline({.fragment = "passes/smooth.frag", .spare = setup.tier.slopeScale < 4})},
        paintAmbience_{setup.pipeline({.fragment = "art/ripple/ambience.frag"})},
        water_{surface({"", "CAUSTICS", "CAUSTICS DISPERSION"}, !values_.isDefault("sheen"))},
        sheer_{surface({"SHEER", "SHEER CAUSTICS", "SHEER CAUSTICS DISPERSION"}, values_.isDefault("sheen"))},
        bare_{surface({"BARE", "BARE CAUSTICS", "BARE CAUSTICS"}, values_.choice<Floor>("floor") != Floor::None)} {
    if (caustics_ == Caustics::Gathered) {
      focus_ = setup.pipeline({"passes/ripple/caustics_gather.vert", "passes/ripple/caustics_gather.frag"});
    } else if (caustics_ == Caustics::Scattered) {
      focus_ = setup.pipeline(
          {"passes/ripple/caustics_scatter.vert", "passes/ripple/caustics_scatter.frag", "", {gfx::Blend::Add}});
      blur_ = setup.pipeline({.fragment = "passes/ripple/caustics_blur.frag"});
    }
  }

  void prepare(const render::Frame& frame) override {
    const sim::HeightField& field = ripple_.surface();
    device_.set("uAmbience", ambience());
    bed_.prepare(frame, ripple_.stage(), setup_.tier.lean ? net() * values_.real("caustics") : 0);
    setBlock(field, frame);
    uploadSurface(field, frame);
    if (focus_) drawCaustics(field.size);
  }

  void draw(const render::Frame& frame) override {
    const bool sheer = frame.pictures.picture != nullptr || !values_.isDefault("sheen");
    const Shading& shading = frame.transparent ? bare_ : (sheer ? sheer_ : water_);
    if (!shading.level) return shading.stirred.drawStrips(kPatches);
    const auto [low, high] = stirredPixels(frame.size);
    gfx::within(low, high, [&] { shading.stirred.drawStrips(kPatches); });
    for (const sim::Box& side :
         {sim::Box{{0, 0}, {frame.size.x, low.y}}, sim::Box{{0, high.y}, frame.size},
          sim::Box{{0, low.y}, {low.x, high.y}}, sim::Box{{high.x, low.y}, {frame.size.x, high.y}}}) {
      gfx::within(side.low, side.high, [&] { shading.level->drawStrips(kPatches); });
    }
  }

 private:
  // `defines` is by Caustics.
  [[nodiscard]] Shading surface(const std::array<std::string_view, 3>& defines, bool spare) const {
    const auto pipeline = [&](std::string_view more) {
      const std::string all = core::concat({defines[std::to_underlying(caustics_)], more});
      return setup_.pipeline({"passes/ripple/surface.vert", "passes/ripple/surface.frag", all, {}, spare});
    };
    return {pipeline(""), caustics_ == Caustics::Overhead ? std::optional{pipeline(" LEVEL_WATER")} : std::nullopt};
  }

  // Outside these, the picture shows only level water.
  [[nodiscard]] sim::Box stirredPixels(glm::ivec2 size) const {
    const sim::HeightField& field = ripple_.surface();
    const auto [low, high] = sim::stirredCells(texels_, field.size);
    if (low == high) return {};
    const Viewpoint view = ripple_.viewpoint();
    const glm::mat3 rayToClip = glm::inverse(view.clipToRay);
    glm::vec2 least{1};
    glm::vec2 most{0};
    for (int corner = 0; corner < 4; ++corner) {
      const glm::vec2 cell{corner % 2 == 0 ? low.x - kFilterReach : high.x + kFilterReach,
                           corner < 2 ? low.y - kFilterReach : high.y + kFilterReach};
      const glm::vec2 place = (cell - 0.5F * glm::vec2{field.size}) * static_cast<float>(field.cell);
      const glm::vec3 clip = rayToClip * (glm::vec3{place.x, 0, place.y} - view.eye);
      const glm::vec2 share = glm::clamp(0.5F + 0.5F * glm::vec2{clip} / std::max(clip.z, 1e-6F), 0.0F, 1.0F);
      least = glm::min(least, share);
      most = glm::max(most, share);
    }
    return {glm::floor(least * glm::vec2{size}), glm::ceil(most * glm::vec2{size})};
  }

  // Metres that a ray moves on its way to the floor, for each unit of slope.
  [[nodiscard]] float focalLength() const { return kBendPerSlope * values_.real("depth"); }

  // The gain of the net of light under still water. A breeze throws a real one instead.
  [[nodiscard]] float net() const {
    return kNetGain * values_.real("sheen") * std::max(1 - 4 * values_.real("breeze"), 0.0F);
  }

  void setBlock(const sim::HeightField& field, const render::Frame& frame) {
    const glm::vec2 extent{field.extent()};
    const glm::vec2 inView{ripple_.extent()};
    const float depth = values_.real("depth");
    // Deep water must not carry its light in from beyond the grid.
    const glm::vec2 drift = kSunSlant * std::min(depth, static_cast<float>(100 * field.cell));
    const glm::vec2 centre = 0.5F - drift / extent;
    const glm::vec2 reach = 0.51F * inView / extent;
    const glm::vec3 left = glm::pow(values_.color("tint") + 1e-4F, glm::vec3{2 * depth / kTintDepth});
    device_.set(blocks::Pond{.tint = left * std::min(kExposure, 1 / std::max({left.r, left.g, left.b})),
                             .bend = values_.real("refraction") * focalLength(),
                             .extent = extent,
                             .floorExtent = inView * bed_.margin(),
                             .sunDrift = drift,
                             .focus = blocks::POND_SLOPE_RANGE * focalLength() / extent,
                             .shown = {centre - reach, centre + reach},
                             .cells = field.size,
                             .caustics = values_.real("caustics"),
                             .reflection = values_.real("reflection"),
                             .glints = values_.real("glints"),
                             .sheen = values_.real("sheen"),
                             .net = net(),
                             .pixel = inView.x / static_cast<float>(frame.size.x),
                             .view = values_.integer("view")});
  }

  void uploadSurface(const sim::HeightField& field, const render::Frame& frame) {
    // Wrapping is quicker than clamping without a GPU, and serves wherever no read reaches the edge.
    const glm::dvec2 border = (field.extent() - glm::dvec2{ripple_.extent()}) / (2 * field.cell);
    const bool wraps = caustics_ == Caustics::Overhead && std::min(border.x, border.y) > kFilterReach;
    if (std::exchange(wraps_, wraps) != wraps || !surface_ || surface_->size() != field.size) {
      surface_.emplace(
          gfx::Texture::Description{.size = field.size, .wrap = wraps ? gfx::Wrap::Repeat : gfx::Wrap::Clamp});
      texels_.resize(field.size.x * field.size.y);
    }
    field.pack(
        {blocks::POND_SLOPE_RANGE, values_.real("drop") * kHeightPerDrop, blocks::POND_FOCUS_RANGE / focalLength()},
        texels_);
    surface_->upload(texels_.data());
    device_.set("uSurface", *surface_);

    const float cellPixels = static_cast<float>(field.cell * frame.size.x) / (2 * ripple_.viewpoint().place({1, 1}).x);
    const int scale =
        std::clamp(std::max(static_cast<int>(cellPixels / kSmoothAbove) + 1, setup_.tier.slopeScale - 1), 1, 3);
    if (scale == 1) return;
    device_.begin({gfx::ensure(smoothed_, device_, {{field.size * scale}}).surface()});
    device_.set("uSource", *surface_);
    smooth_.drawFullscreen();
    device_.set("uSurface", smoothed_->texture());
  }

  const gfx::Texture& ambience() {
    if (!ambience_) {
      const glm::ivec2 size{setup_.tier.lean ? kAmbienceTile / 2 : kAmbienceTile};
      const gfx::Filter filter = setup_.tier.lean ? gfx::Filter::Linear : gfx::Filter::Trilinear;
      device_.begin(
          {gfx::ensure(ambience_, device_, {{size, gfx::Format::Rgba8, gfx::Wrap::Repeat, filter}}).surface()});
      paintAmbience_.drawFullscreen();
      if (!setup_.tier.lean) ambience_->texture().generateMipmaps();
    }
    return ambience_->texture();
  }

  void drawCaustics(glm::ivec2 cells) {
    const bool scattered = caustics_ == Caustics::Scattered;
    gfx::ensure(causticMap_, device_, {{cells * (scattered ? 4 : 2), gfx::Format::R8}});
    device_.begin({causticMap_->surface(), glm::vec4{scattered ? 0 : 0.25F}});  // A quarter is still water.
    focus_->drawStrips(scattered ? cells : glm::ivec2{1});
    device_.set("uCaustics", causticMap_->texture());
    if (!blur_) return;
    device_.begin({gfx::ensure(blurred_, device_, {{causticMap_->texture().size(), gfx::Format::R8}}).surface()});
    device_.set("uSource", causticMap_->texture());
    blur_->drawFullscreen();
    device_.set("uCaustics", blurred_->texture());
  }

  const Ripple& ripple_;
  const core::Values& values_;
  Caustics caustics_;
  Bed bed_;
  gfx::Pipeline smooth_, paintAmbience_;
  Shading water_, sheer_, bare_;
  std::optional<gfx::Pipeline> focus_, blur_;
  std::vector<std::uint32_t> texels_;
  std::optional<gfx::Texture> surface_;
  bool wraps_ = false;
  std::optional<gfx::Target> smoothed_, causticMap_, blurred_, ambience_;
};

// Leaves that ride the water, and their shadows. It reads what PondLayer has set.
class LeafLayer final : public render::Layer {
 public:
  LeafLayer(const render::Setup& setup, const Ripple& ripple)
      : Layer{setup}, ripple_{ripple}, shadow_{pipeline("SHADOW")}, leaf_{pipeline("")} {}

  void draw(const render::Frame& /*frame*/) override {
    const core::Values& values = ripple_.stage().values;
    const int count = values.integer("leaves");
    blocks::Leaves leaves{};
    for (int i = 0; i < count; ++i) {
      const Leaf leaf = floatLeaf(values.integer("seed"), i, ripple_.extent(), ripple_.surface());
      leaves.places[i] = {leaf.centre, leaf.radius};
      leaves.poses[i] = {leaf.slope, leaf.angle, leaf.kind};
    }
    device_.set(leaves);
    for (const gfx::Pipeline* each : {&shadow_, &leaf_}) each->drawStrips({3, count});
  }

 private:
  [[nodiscard]] gfx::Pipeline pipeline(std::string_view defines) const {
    return setup_.pipeline(
        {"art/ripple/leaf.vert", "art/ripple/leaf.frag", defines, {gfx::Blend::Over}, setup_.teaching});
  }

  const Ripple& ripple_;
  gfx::Pipeline shadow_, leaf_;
};

class RippleView final : public render::View {
 public:
  RippleView(const render::Setup& setup, const Ripple& ripple)
      : setup_{setup}, ripple_{ripple}, pond_{setup, ripple}, leaves_{setup, ripple} {}

  void compose(render::Frame& frame) override {
    // The viewpoint's axes are the camera's, scaled by the reach of the lens.
    const Viewpoint view = ripple_.viewpoint();
    const float reach = glm::length(view.clipToRay[1]) / glm::length(view.clipToRay[2]);
    frame.camera = {.eye = view.eye,
                    .target = view.eye + view.clipToRay[2],
                    .up = view.clipToRay[1],
                    .fieldOfView = 2 * std::atan(reach),
                    .aspect = glm::length(view.clipToRay[0]) / glm::length(view.clipToRay[1])};
    const bool floorless = ripple_.stage().values.choice<Floor>("floor") == Floor::None;
    frame.transparent = floorless && frame.pictures.picture == nullptr && !setup_.teaching;
    frame.add(pond_);
    if (!setup_.teaching && !frame.transparent) frame.add(leaves_);
  }

 private:
  const render::Setup& setup_;
  const Ripple& ripple_;
  PondLayer pond_;
  LeafLayer leaves_;
};

}  // namespace
}  // namespace ripple

const render::ViewInfo kRippleView{"ripple", {.bloom = 0.3F}, createView<ripple::RippleView, ripple::Ripple>};

}  // namespace squall::effects
