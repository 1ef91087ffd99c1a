#include "effects/storm/render/renderer.hpp"

#include <cmath>
#include <glm/exponential.hpp>

#include "effects/lightning/render/bolt_pass.hpp"
#include "effects/ocean/render/renderer.hpp"
#include "gfx/grab_pass.hpp"
#include "sim/patterns.hpp"

namespace squall::effects::storm {
namespace {

constexpr glm::dvec2 kDeckDrift{-0.002, -0.001};  // Tiles a second.
constexpr float kRingSlope = 0.6F;
constexpr std::array kStreaksPerMillimetre{20, 40, 80};  // By quality.
constexpr double kRainBox = 24;                          // Metres; as in storm/rain.vert.
constexpr double kRainSpeed = 9;                         // m/s: a large drop's.
constexpr double kLensPeriod = 4096;                     // Seconds; as in storm/lens.vert.

class Renderer final : public gfx::Renderer, ocean::Extension::Painter {
 public:
  Renderer(gfx::Device& device, const Storm& storm)
      : device_{device},
        storm_{storm},
        values_{storm.stage().values},
        ocean_{device, storm},
        bolts_{device},
        grab_{device},
        rings_{{glm::ivec2{RainRings::kCells}, gfx::Format::Rgba8, gfx::Wrap::Mirror, gfx::Filter::NearestMip}},
        billows_{{sim::stormPattern().size, gfx::Format::Rgba8, gfx::Wrap::Repeat}, sim::stormPattern().texels.data()},
        deck_{device, {"storm/deck.vert", "storm/deck.frag"}},
        rain_{device, {"storm/rain.vert", "storm/rain.frag"}},
        lens_{device, {"storm/lens.vert", "storm/lens.frag"}} {}

  void draw(const gfx::Frame& frame) override {
    const glm::vec3 tint = values_.color("tint");
    const Storm::Flash flash = storm_.flash();
    built_ = false;
    color_ = tint * tint;
    light_ = sim::faint(color_) * (flash.level * values_.real("light"));
    cssHeight_ = static_cast<float>(frame.surface.size.y) / frame.pixelRatio;
    outdoors_ = !storm_.viewpoint().underwater() && values_.choice<ocean::View>("view") == ocean::View::Final;

    ocean::Extension extension{.flash = {{glm::mix(flash.sea, flash.cloud, 0.8), light_ * 2.3F, 900}}};
    if (outdoors_) {
      drawDeck(frame.surface.size, glm::mix(flash.sea, flash.cloud, 0.82));
      extension.veil = &deckMap_->texture();
      extension.painter = this;
    }
    if (values_.flag("rain")) extension.ripples = uploadRings();
    const int drops = outdoors_ ? values_.integer("drops") : 0;
    ocean_.draw(frame.surface, extension);
    if (drops > 0) drawLens(frame, drops);
  }

 private:
  ocean::Extension::Ripples uploadRings() {
    storm_.rings().surface().pack({.slope = kRingSlope}, texels_);
    rings_.upload(texels_.data());
    rings_.generateMipmaps();
    return {&rings_, RainRings::kSize, kRingSlope};
  }

  void prepareBolts(const ocean::Sight& sight, const glm::mat4& viewProjection, gfx::Surface surface) {
    if (!std::exchange(built_, true)) storm_.build(strands_, sight.origin);
    const glm::vec2 size{surface.size};
    bolts_.prepare(strands_, {viewProjection, size, size.y / cssHeight_}, {.color = color_});
  }

  void drawReflected(const ocean::Sight& sight, const glm::mat4& viewProjection, gfx::Surface surface) override {
    prepareBolts(sight, viewProjection, surface);
    bolts_.drawGlow({glm::sqrt(sim::faint(color_)) * 2.2F, 0}, 14, gfx::Depth::Test);
  }

  void draw(const ocean::Sight& sight, gfx::Surface surface) override {
    prepareBolts(sight, sight.viewProjection, surface);
    bolts_.draw(gfx::Depth::Test);
    drawRain(sight, surface);
  }

  // The low clouds are soft, so below high quality half the resolution holds them.
  void drawDeck(glm::ivec2 picture, glm::dvec3 flash) {
    const ocean::Viewpoint view = storm_.viewpoint();
    const glm::vec3 toFlash = glm::vec3{flash - glm::dvec3{view.place.x, 0, view.place.y}} - view.camera.eye;
    const glm::ivec2 size = storm_.stage().quality == core::Quality::High ? picture : (picture + 1) / 2;
    gfx::begin({gfx::ensure(deckMap_, device_, {{size}}).surface(), glm::vec4{0}});
    deck_.use()
        .set("uBillows", billows_)
        .set("uClipToRay", view.camera.clipToRay())
        .set("uFlash", glm::vec4{toFlash / (glm::length(toFlash) + 1e-3F), values_.real("clouds")})
        .set("uLight", light_ * 11.0F)
        .set("uDrift", glm::vec2{glm::fract(kDeckDrift * storm_.clock())});
    gfx::drawQuads(1);
  }

  void drawRain(const ocean::Sight& sight, gfx::Surface surface) {
    const glm::dvec2 wind = sim::bearingVector(storm_.seaState().bearing) * (0.45 * storm_.seaState().wind);
    const glm::dvec3 velocity{wind.x, -kRainSpeed, wind.y};
    const glm::dvec3 eye{sight.viewpoint.place.x, sight.camera.eye.y, sight.viewpoint.place.y};
    gfx::apply({.blend = gfx::Blend::Screen, .depth = gfx::Depth::Test});
    rain_.use()
        .set("uViewProjection", sight.viewProjection)
        .set("uEye", sight.camera.eye)
        .set("uAhead", glm::normalize(sight.camera.target - sight.camera.eye))
        .set("uVelocity", glm::vec3{velocity})
        .set("uFallen", glm::vec3{glm::fract((velocity * storm_.clock() - eye) / kRainBox)})
        .set("uSize", glm::vec2{surface.size})
        .set("uLight", glm::sqrt(glm::vec3{0.016F, 0.022F, 0.03F} + light_ * 0.55F));
    gfx::drawSprites(values_.integer("rain") * kStreaksPerMillimetre[static_cast<size_t>(storm_.stage().quality)]);
  }

  void drawLens(const gfx::Frame& frame, int drops) {
    grab_.takeSmall(frame);
    gfx::begin({.surface = frame.surface, .state = {.blend = gfx::Blend::Over}});
    lens_.use()
        .set("uGrab", grab_.texture())
        .set("uTime", static_cast<float>(std::fmod(storm_.clock(), kLensPeriod)))
        .set("uSeed", values_.integer("seed"))
        .set("uAspect", storm_.stage().aspect)
        .set("uLight", glm::sqrt(0.01F + light_));
    gfx::drawSprites(drops * 4);
  }

  gfx::Device& device_;
  const Storm& storm_;
  const core::Values& values_;
  ocean::Renderer ocean_;
  lightning::BoltPass bolts_;
  gfx::GrabPass grab_;
  gfx::Texture rings_;
  gfx::Texture billows_;
  gfx::Program deck_;
  std::optional<gfx::Target> deckMap_;
  gfx::Program rain_;
  gfx::Program lens_;
  sim::Strands strands_;
  std::array<std::uint32_t, RainRings::kCells * RainRings::kCells> texels_{};

  // Of the frame being drawn.
  glm::vec3 color_{};
  glm::vec3 light_{};
  float cssHeight_ = 1;
  bool outdoors_ = true;
  bool built_ = false;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Storm& storm) {
  return std::make_unique<Renderer>(device, storm);
}

}  // namespace squall::effects::storm
