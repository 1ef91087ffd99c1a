#pragma once

#include <memory>

#include "effects/storm/storm.hpp"
#include "gfx/device.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::storm {

[[nodiscard]] std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Storm& storm);

}  // namespace squall::effects::storm
