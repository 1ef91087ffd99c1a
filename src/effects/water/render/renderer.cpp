#include "effects/water/render/renderer.hpp"

#include "gfx/pass.hpp"
#include "gfx/program.hpp"

namespace squall::effects::water {
namespace {

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Water& water)
      : water_{water}, backdrop_{device, {.fragment = "water/backdrop.frag"}} {}

  void draw(const gfx::Frame& frame) override {
    gfx::begin({.surface = frame.surface});
    backdrop_.use().set("uTime", static_cast<float>(water_.time()));
    gfx::drawFullscreen();
  }

 private:
  const Water& water_;
  gfx::Program backdrop_;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Water& water) {
  return std::make_unique<Renderer>(device, water);
}

}  // namespace squall::effects::water
