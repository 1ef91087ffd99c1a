#pragma once

#include <memory>

#include "effects/lightning/lightning.hpp"
#include "gfx/device.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::lightning {

[[nodiscard]] std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Lightning& lightning);

}  // namespace squall::effects::lightning
