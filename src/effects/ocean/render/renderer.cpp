#include "effects/ocean/render/renderer.hpp"

#include "gfx/pass.hpp"
#include "gfx/program.hpp"

namespace squall::effects::ocean {
namespace {

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Ocean& ocean)
      : ocean_{ocean}, backdrop_{device, {.fragment = "ocean/backdrop.frag"}} {}

  void draw(const gfx::Frame& frame) override {
    gfx::begin({.surface = frame.surface});
    backdrop_.use().set("uTime", static_cast<float>(ocean_.time()));
    gfx::drawFullscreen();
  }

 private:
  const Ocean& ocean_;
  gfx::Program backdrop_;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Ocean& ocean) {
  return std::make_unique<Renderer>(device, ocean);
}

}  // namespace squall::effects::ocean
