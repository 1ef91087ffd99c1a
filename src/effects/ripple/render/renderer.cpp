#include "effects/ripple/render/renderer.hpp"

#include "gfx/pass.hpp"
#include "gfx/program.hpp"

namespace squall::effects::ripple {
namespace {

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Ripple& ripple)
      : ripple_{ripple}, backdrop_{device, {.fragment = "ripple/backdrop.frag"}} {}

  void draw(const gfx::Frame& frame) override {
    gfx::begin({.surface = frame.surface});
    backdrop_.use().set("uTime", static_cast<float>(ripple_.time()));
    gfx::drawFullscreen();
  }

 private:
  const Ripple& ripple_;
  gfx::Program backdrop_;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Ripple& ripple) {
  return std::make_unique<Renderer>(device, ripple);
}

}  // namespace squall::effects::ripple
