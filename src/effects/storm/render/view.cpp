#include <cmath>
#include <glm/common.hpp>

#include "effects/ocean/render/seascape.hpp"
#include "effects/storm/storm.hpp"
#include "effects/views.hpp"
#include "render/layers/bolts.hpp"
#include "render/layers/rain.hpp"

namespace squall::effects {
namespace storm {
namespace {

constexpr float kFlashLight = 0.3F;  // On a white card beside the bolt, where a sunlit day is about 1.
constexpr float kFlashReach = 900;   // Metres.
constexpr double kRainSpeed = 9;     // m/s: a large drop's.
constexpr double kWindOnRain = 0.45;

class StormView final : public render::View {
 public:
  StormView(const render::Setup& setup, const Storm& storm)
      : storm_{storm},
        values_{storm.stage().values},
        seascape_{setup, storm.ocean(), {.cloudBase = Storm::kCloudBase, .rain = &storm.rings().solver()}},
        bolts_{setup},
        rain_{setup},
        lens_{setup} {}

  void compose(render::Frame& frame) override {
    seascape_.addOpaque(frame);
    bolts_.style.tint = values_.color("tint");
    addFlash(frame);
    if (seascape_.outdoors()) {
      storm_.build(bolts_.strands, seascape_.world().tiles.origin);
      frame.add(bolts_);
    }
    seascape_.addBlended(frame);
    if (seascape_.outdoors()) addRain(frame);
  }

 private:
  // The channel of the latest strike is a lamp, from the sea up to the cloud.
  void addFlash(render::Frame& frame) const {
    const Storm::Flash flash = storm_.flash();
    if (flash.level == 0) return;
    frame.lights.lampColor = bolts_.style.color() * (kFlashLight * values_.real("light"));
    frame.lights.lampReach = kFlashReach;
    frame.addLamp({seascape_.world().local(flash.sea), seascape_.world().local(flash.cloud), flash.level});
  }

  void addRain(render::Frame& frame) {
    const ocean::World& world = seascape_.world();
    const sim::SeaState& sea = world.ocean.seaState();
    const glm::dvec2 wind = sim::bearingVector(sea.bearing) * (kWindOnRain * sea.wind);
    const glm::dvec3 velocity{wind.x, -kRainSpeed, wind.y};
    const glm::dvec3 eye{world.viewpoint.place.x, world.camera.eye.y, world.viewpoint.place.y};
    rain_.block = {glm::vec3{velocity},
                   glm::vec3{glm::fract((velocity * storm_.clock() - eye) / double{blocks::RAIN_BOX})}};
    rain_.millimetres = values_.integer("rain");
    frame.add(rain_);
    lens_.block = {static_cast<float>(std::fmod(storm_.clock(), blocks::LENS_PERIOD)), values_.integer("seed")};
    lens_.count = values_.integer("drops");
    if (lens_.count > 0) frame.addAfterGrab(lens_);
  }

  const Storm& storm_;
  const core::Values& values_;
  ocean::Seascape seascape_;
  render::Bolts bolts_;
  render::Rain rain_;
  render::LensDrops lens_;
};

}  // namespace
}  // namespace storm

const render::ViewInfo kStormView{
    "storm", {.solid = true, .filmic = true, .lamps = true, .bloom = 0.3F}, createView<storm::StormView, storm::Storm>};

}  // namespace squall::effects
