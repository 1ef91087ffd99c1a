#pragma once

#include <memory>

#include "effects/ocean/ocean.hpp"
#include "gfx/device.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::ocean {

[[nodiscard]] std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Ocean& ocean);

}  // namespace squall::effects::ocean
