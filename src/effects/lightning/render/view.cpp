#include <cmath>

#include "effects/lightning/lightning.hpp"
#include "effects/lightning/render/scenery.hpp"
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
    const glm::vec2 size{frame.size};
    const glm::ivec2 reduced =
        glm::max(size * std::min(static_cast<float>(setup_.tier.lampMapHeight) / size.y, 0.5F), 1.0F);
    device_.begin({gfx::ensure(lampMap_, device_, {{reduced, gfx::Format::Rg8}}).surface()});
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
      : lightning_{lightning}, bolts_{setup}, stage_{setup, lightning, bolts_} {}

  void compose(render::Frame& frame) override {
    lightning_.build(bolts_.strands);
    bolts_.style = style();
    frame.camera = lightning_.arena().camera();
    frame.lights.lampColor = bolts_.style.color();
    frame.lights.lampReach = kLampReach;
    for (const sim::Lamp& lamp : lightning_.flashes().lit()) frame.addLamp(lamp);
    frame.add(stage_, bolts_);
  }

 private:
  [[nodiscard]] render::Bolts::Style style() const {
    const core::Values& values = lightning_.stage().values;
    if (values.choice<lightning::View>("view") == lightning::View::Levels) return {.tint = values.color("tint")};
    const double time = lightning_.time();
    return {.tint = values.color("tint"),
            .core = values.flag("core"),
            .strip = values.real("strip"),
            .scroll = static_cast<float>(glm::fract(time * values.number("scroll"))),
            .frame = static_cast<float>(std::fmod(time * values.number("flipbook"), 4))};
  }

  const Lightning& lightning_;
  render::Bolts bolts_;
  StageLayer stage_;
};

}  // namespace
}  // namespace lightning

const render::ViewInfo kLightningView{
    "lightning", {.bloom = 0.45F}, createView<lightning::LightningView, lightning::Lightning>};

}  // namespace squall::effects
