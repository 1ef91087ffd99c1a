#pragma once

#include "render/renderer.hpp"

namespace squall::effects {

// How an effect of the registry is drawn. It is kept apart from that, so that the effects build and run without GL.
// Each core defines this once. One that draws a single effect gives null for the others, which it can still simulate.
[[nodiscard]] const render::ViewInfo* viewOf(const core::EffectInfo& effect);

// For ViewInfo::create, where `View` is made from a Setup and an `Effect`.
template <class View, class Effect>
std::unique_ptr<render::View> createView(const render::Setup& setup, const core::Effect& effect) {
  return std::make_unique<View>(setup, static_cast<const Effect&>(effect));
}

// Each effect's render/view.cpp defines one.
extern const render::ViewInfo kRippleView, kWaterView, kOceanView, kLightningView, kStormView;

}  // namespace squall::effects
