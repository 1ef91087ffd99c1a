#include "effects/renderers.hpp"

#include "effects/lightning/render/renderer.hpp"
#include "effects/ocean/render/renderer.hpp"
#include "effects/ripple/render/renderer.hpp"
#include "effects/storm/render/renderer.hpp"
#include "effects/water/render/renderer.hpp"

namespace squall::effects {

std::unique_ptr<gfx::Renderer> createRenderer(std::string_view name, gfx::Device& device, const core::Effect& effect) {
  if (name == "ripple") return ripple::createRenderer(device, static_cast<const ripple::Ripple&>(effect));
  if (name == "water") return water::createRenderer(device, static_cast<const water::Water&>(effect));
  if (name == "ocean") return ocean::createRenderer(device, static_cast<const ocean::Ocean&>(effect));
  if (name == "lightning") return lightning::createRenderer(device, static_cast<const lightning::Lightning&>(effect));
  if (name == "storm") return storm::createRenderer(device, static_cast<const storm::Storm&>(effect));
  return nullptr;
}

}  // namespace squall::effects
