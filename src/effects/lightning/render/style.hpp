#pragma once

#include <cmath>

#include "effects/lightning/lightning.hpp"
#include "render/layers/bolts.hpp"

namespace squall::effects::lightning {

// The glow around a bolt that has no stage, in radii of the core.
inline constexpr float kAuraSpread = 26;

[[nodiscard]] inline render::Bolts::Style styleOf(const Lightning& lightning) {
  const core::Values& values = lightning.stage().values;
  if (values.choice<View>("view") == View::Levels) return {.tint = values.color("tint")};
  const double time = lightning.time();
  return {.tint = values.color("tint"),
          .core = values.flag("core"),
          .strip = values.real("strip"),
          .scroll = static_cast<float>(glm::fract(time * values.number("scroll"))),
          .frame = static_cast<float>(std::fmod(time * values.number("flipbook"), 4))};
}

}  // namespace squall::effects::lightning
