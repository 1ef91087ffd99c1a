#include <cmath>

#include "effects/lightning/lightning.hpp"
#include "effects/lightning/render/scenery.hpp"
#include "effects/lightning/render/style.hpp"
#include "effects/views.hpp"
#include "render/layers/bolts.hpp"

namespace squall::effects {
namespace lightning {
namespace {

constexpr float kLampReach = 21;           // In the arena's units.
constexpr float kStageLuminance = 0.085F;  // Of the bolts' colour on the stage. Tuned, to keep it a night scene.
// The glow around a bolt and around its mirror image, in radii of the core.
constexpr float kGlowSpread = 56;
constexpr float kMirroredSpread = 26;
constexpr float kMirroredLevel = 0.85F;

// Begins a small target for light that varies slowly.
void beginLampMap(const render::Setup& setup, const render::Frame& frame, std::optional<gfx::Target>& map, float height,
                  std::optional<glm::vec4> clear = std::nullopt) {
  const glm::vec2 size{frame.size};
  const glm::ivec2 reduced = glm::max(size * std::min(height / size.y, 0.5F), 1.0F);
  setup.device.begin({gfx::ensure(map, setup.device, {{reduced, gfx::Format::Rg8}}).surface(), clear});
}

// The glow around the bolts, over the page.
class AuraLayer final : public render::Layer {
 public:
  AuraLayer(const render::Setup& setup, render::Bolts& bolts, bool spare)
      : Layer{setup},
        bolts_{bolts},
        aura_{setup.pipeline({.fragment = "passes/lightning/aura.frag", .spare = spare})} {}

  void prepare(const render::Frame& frame) override {
    // Its reach is fixed in CSS pixels, so its map follows those.
    beginLampMap(setup_, frame, map_, static_cast<float>(frame.size.y) / frame.pixelRatio / 3, glm::vec4{0});
    bolts_.drawGlow(frame, false, kAuraSpread, level);
  }

  void draw(const render::Frame& /*frame*/) override {
    device_.set("uLampMap", map_->texture());
    aura_.drawFullscreen();
  }

  float level = 1;

 private:
  render::Bolts& bolts_;
  gfx::Pipeline aura_;
  std::optional<gfx::Target> map_;
};

// The baked scenery, lit afresh in each frame from a small map of the bolts' light.
class StageLayer final : public render::Layer {
 public:
  StageLayer(const render::Setup& setup, const Lightning& lightning, render::Bolts& bolts)
      : Layer{setup},
        lightning_{lightning},
        bolts_{bolts},
        scenery_{setup, lightning.arena().form()},
        lamps_{setup.pipeline({.fragment = "passes/lightning/lamps.frag"})},
        relight_{setup.pipeline({.fragment = "passes/lightning/relight.frag"})} {}

  void prepare(const render::Frame& frame) override {
    scenery_.bake(lightning_.arena(), frame.size);
    beginLampMap(setup_, frame, lampMap_, static_cast<float>(setup_.tier.lampMapHeight));
    lamps_.drawFullscreen();
    if (!lightning_.stage().values.flag("glow")) return;
    bolts_.drawGlow(frame, true, kMirroredSpread, kMirroredLevel);
    bolts_.drawGlow(frame, false, kGlowSpread, 1);
  }

  void draw(const render::Frame& frame) override {
    const core::Values& values = lightning_.stage().values;
    device_.set(blocks::Stage{.boltLight = frame.lights.lampColor * kStageLuminance,
                              .received = values.real("light"),
                              .glow = values.real("glow")});
    device_.set("uStage", scenery_.stage());
    device_.set("uLampMap", lampMap_->texture());
    relight_.drawFullscreen();
  }

 private:
  const Lightning& lightning_;
  render::Bolts& bolts_;
  Scenery scenery_;
  gfx::Pipeline lamps_, relight_;
  std::optional<gfx::Target> lampMap_;
};

class LightningView final : public render::View {
 public:
  LightningView(const render::Setup& setup, const Lightning& lightning)
      : setup_{setup}, lightning_{lightning}, bolts_{setup}, aura_{setup, bolts_, staged()} {
    if (staged()) stage_.emplace(setup, lightning, bolts_);
  }

  void compose(render::Frame& frame) override {
    lightning_.build(bolts_.strands, static_cast<float>(frame.size.y) / frame.pixelRatio);
    bolts_.style = styleOf(lightning_);
    frame.camera = lightning_.arena().camera();
    frame.transparent = !staged();
    if (frame.transparent) {
      aura_.level = std::sqrt(lightning_.stage().values.real("glow"));
      return frame.add(aura_, bolts_);
    }
    if (!stage_) stage_.emplace(setup_, lightning_, bolts_);
    frame.lights.lampColor = bolts_.style.color();
    frame.lights.lampReach = kLampReach;
    for (const sim::Lamp& lamp : lightning_.flashes().lit()) frame.addLamp(lamp);
    frame.add(*stage_, bolts_);
  }

 private:
  [[nodiscard]] bool staged() const { return lightning_.stage().values.flag("stage"); }

  const render::Setup& setup_;
  const Lightning& lightning_;
  render::Bolts bolts_;
  AuraLayer aura_;
  std::optional<StageLayer> stage_;
};

}  // namespace
}  // namespace lightning

const render::ViewInfo kLightningView{
    "lightning", {.bloom = 0.6F}, createView<lightning::LightningView, lightning::Lightning>};

}  // namespace squall::effects
