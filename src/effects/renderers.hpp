#pragma once

#include <memory>
#include <string_view>

#include "core/effect.hpp"
#include "gfx/device.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects {

// Kept apart from the registry so that the effects build and run without GL. `effect` outlives the renderer.
[[nodiscard]] std::unique_ptr<gfx::Renderer> createRenderer(std::string_view name, gfx::Device& device,
                                                            const core::Effect& effect);

}  // namespace squall::effects
