#pragma once

#include "render/frame.hpp"

namespace squall::render {

// Streaks of rain around the eye. The World block must be set.
class Rain final : public Layer {
 public:
  explicit Rain(const Setup& setup)
      : Layer{setup},
        pipeline_{setup.pipeline(
            {"passes/rain/streak.vert", "passes/rain/streak.frag", "", {setup.lightBlend(), gfx::Depth::Test}})} {}

  void draw(const Frame& /*frame*/) override {
    device_.set(block);
    pipeline_.drawSprites(millimetres * setup_.tier.rainStreaks);
  }

  blocks::Rain block{};
  int millimetres = 0;  // An hour.

 private:
  gfx::Pipeline pipeline_;
};

// Drops on the lens. They show the picture, so they go after the grab.
class LensDrops final : public Layer {
 public:
  explicit LensDrops(const Setup& setup)
      : Layer{setup},
        pipeline_{setup.pipeline({"passes/rain/lens.vert", "passes/rain/lens.frag", "", {gfx::Blend::Over}})} {}

  void draw(const Frame& /*frame*/) override {
    device_.set(block);
    pipeline_.drawSprites(4 * count);  // Each leaves three beads.
  }

  blocks::Lens block{};
  int count = 0;

 private:
  gfx::Pipeline pipeline_;
};

}  // namespace squall::render
