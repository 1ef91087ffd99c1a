#include "effects/views.hpp"

#include <algorithm>
#include <array>

namespace squall::effects {

const render::ViewInfo* viewOf(const core::EffectInfo& effect) {
  static constexpr std::array kViews{&kRippleView, &kWaterView, &kOceanView, &kLightningView, &kStormView};
  return *std::ranges::find(kViews, effect.name, &render::ViewInfo::name);
}

}  // namespace squall::effects
