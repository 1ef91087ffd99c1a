#include "effects/lightning/render/renderer.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "effects/lightning/render/bolt_pass.hpp"
#include "effects/lightning/render/scenery.hpp"

namespace squall::effects::lightning {
namespace {

// The height of the light map in pixels, by quality. It holds only what is smooth.
constexpr std::array kLightMapHeights{90, 120, 360};
constexpr float kGlowSpread = 56;  // Core radii.
constexpr float kReflectionSpread = 26;

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Lightning& lightning)
      : device_{device},
        lightning_{lightning},
        values_{lightning.stage().values},
        scenery_{device},
        bolts_{device},
        lamps_{device, {.fragment = "lightning/lamps.frag"}},
        relight_{device, {"lightning/relight.vert", "lightning/relight.frag"}} {}

  void draw(const gfx::Frame& frame) override {
    const Arena& arena = lightning_.arena();
    const BoltLook look = boltLook();
    const glm::vec3 color = sim::faint(look.color);
    scenery_.bake(arena, frame.surface.size);
    lightning_.build(strands_);
    drawLightMap(frame, look);

    gfx::begin({.surface = frame.surface});
    relight_.use()
        .set("uStage", scenery_.stage())
        .set("uLight", lightMap_->texture())
        .set("uColor", color)
        .set("uGains", glm::vec2{values_.real("light"), values_.real("glow")});
    gfx::drawFullscreen();
    bolts_.draw();
  }

 private:
  [[nodiscard]] BoltLook boltLook() const {
    const glm::vec3 tint = values_.color("tint");
    if (values_.choice<View>("view") == View::Levels) return {.color = tint * tint};
    const double time = lightning_.time();
    return {.color = tint * tint,
            .core = values_.flag("core"),
            .strip = values_.real("strip"),
            .scroll = static_cast<float>(glm::fract(time * values_.number("scroll"))),
            .frame = static_cast<float>(std::fmod(time * values_.number("flipbook"), 4))};
  }

  // Channels: cast light, and the glow of the bolts and their reflection.
  // It leaves the bolts prepared for drawing.
  void drawLightMap(const gfx::Frame& frame, const BoltLook& look) {
    const core::Camera& camera = lightning_.arena().camera();
    const glm::vec2 size{frame.surface.size};
    const auto height = static_cast<float>(kLightMapHeights[static_cast<size_t>(lightning_.stage().quality)]);
    const glm::ivec2 reduced = glm::max(size * std::min(height / size.y, 0.5F), 1.0F);
    const gfx::Surface map = gfx::ensure(lightMap_, device_, {.color = {reduced, gfx::Format::Rg8}}).surface();
    const auto lamps = lightning_.flashes().lit();
    const glm::mat4 mirror = glm::scale(camera.viewProjection(), {1, -1, 1});
    const bool glows = values_.flag("glow");
    bolts_.prepare(strands_, {glows ? mirror : camera.viewProjection(), size, frame.pixelRatio}, look);

    gfx::begin({.surface = map});
    lamps_.use().set("uEye", camera.eye).set("uClipToRay", camera.clipToRay());
    lamps_.set("uLamps", lamps).set("uLampCount", values_.flag("light") ? static_cast<int>(lamps.size() / 2) : 0);
    gfx::drawFullscreen();
    if (!glows) return;
    bolts_.drawGlow({0, 0.85F, 0, 0}, kReflectionSpread);
    bolts_.prepare(strands_, {camera.viewProjection(), size, frame.pixelRatio}, look);
    bolts_.drawGlow({0, 1, 0, 0}, kGlowSpread);
  }

  gfx::Device& device_;
  const Lightning& lightning_;
  const core::Values& values_;
  Scenery scenery_;
  BoltPass bolts_;
  gfx::Program lamps_;
  gfx::Program relight_;
  std::optional<gfx::Target> lightMap_;
  sim::Strands strands_;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Lightning& lightning) {
  return std::make_unique<Renderer>(device, lightning);
}

}  // namespace squall::effects::lightning
