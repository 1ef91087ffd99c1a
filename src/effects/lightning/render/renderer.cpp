#include "effects/lightning/render/renderer.hpp"

#include "gfx/pass.hpp"
#include "gfx/program.hpp"

namespace squall::effects::lightning {
namespace {

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Lightning& lightning)
      : lightning_{lightning}, backdrop_{device, {.fragment = "lightning/backdrop.frag"}} {}

  void draw(const gfx::Frame& frame) override {
    gfx::begin({.surface = frame.surface});
    backdrop_.use().set("uTime", static_cast<float>(lightning_.time()));
    gfx::drawFullscreen();
  }

 private:
  const Lightning& lightning_;
  gfx::Program backdrop_;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Lightning& lightning) {
  return std::make_unique<Renderer>(device, lightning);
}

}  // namespace squall::effects::lightning
