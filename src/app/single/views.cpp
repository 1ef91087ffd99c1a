// SQUALL_VIEW is the one view that this core has.
#include "effects/views.hpp"

namespace squall::effects {

const render::ViewInfo* viewOf(const core::EffectInfo& effect) {
  return effect.name == SQUALL_VIEW.name ? &SQUALL_VIEW : nullptr;
}

}  // namespace squall::effects
