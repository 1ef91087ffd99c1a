#pragma once

#include <memory>

#include "effects/water/water.hpp"
#include "gfx/device.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::water {

[[nodiscard]] std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Water& water);

}  // namespace squall::effects::water
