#pragma once

#include <memory>

#include "effects/ripple/ripple.hpp"
#include "gfx/device.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::ripple {

[[nodiscard]] std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Ripple& ripple);

}  // namespace squall::effects::ripple
