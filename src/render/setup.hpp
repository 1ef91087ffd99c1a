#pragma once

#include <string>

#include "gfx/pipeline.hpp"
#include "gfx/target.hpp"
#include "render/tier.hpp"
#include "sim/patterns.hpp"

namespace squall::render {

// What kind of picture an effect makes.
struct Look {
  bool solid = false;   // It needs depth, and gains from MSAA.
  bool filmic = false;  // Light rolls off as on film. Otherwise colours up to white are shown as they are.
  bool lamps = false;   // Defines LAMPS: its materials receive Frame's lamps.
  float bloom = 0;      // The share of the light above white that spreads.
};

// What a view and its layers are made for. When any of it changes, they are made anew.
class Setup {
 public:
  // A `teaching` view shows data, so it is neither graded nor bloomed.
  Setup(gfx::Device& gpu, const Tier& detail, const Look& wanted, bool teaches);

  // With the defines that every shader of the view shares: DIRECT, FLOAT_TARGETS, FILMIC, LAMPS, LEAN and TEACHING.
  [[nodiscard]] gfx::Pipeline pipeline(const gfx::Pipeline::Description& description) const {
    return {device, description, defines_};
  }
  // Materials tone-map for themselves, and there is no post pass.
  [[nodiscard]] bool direct() const { return tier.bloomLevels == 0; }
  [[nodiscard]] bool floatTargets() const { return !direct() && device.caps().halfFloatTargets; }
  // For a target that holds light, through storeLight() and loadLight() in "passes/light_store.glsl".
  [[nodiscard]] gfx::Format lightFormat() const { return floatTargets() ? gfx::Format::Rgba16f : gfx::Format::Rgba8; }
  // How light is added to the picture. Eight bits hold a curve of it, on which Screen comes closest to a sum.
  [[nodiscard]] gfx::Blend lightBlend() const { return floatTargets() ? gfx::Blend::Add : gfx::Blend::Screen; }
  [[nodiscard]] int anisotropy() const;
  // A pattern as a texture that repeats.
  [[nodiscard]] gfx::Texture upload(const sim::Pattern& pattern, gfx::Filter filter = gfx::Filter::Linear) const;

  gfx::Device& device;
  const Tier& tier;
  const Look look;
  const bool teaching;

 private:
  std::string defines_;
};

}  // namespace squall::render
