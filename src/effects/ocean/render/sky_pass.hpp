#pragma once

#include "effects/ocean/render/shading.hpp"

namespace squall::effects::ocean {

class SkyPass {
 public:
  explicit SkyPass(Shading& shading);

  // Bakes the clouds and the map that water reflects, if they are out of date.
  void prepare();
  // Fills what the depth buffer has left: with the sky, or under water with the depths.
  void draw();
  // Shafts of sunlight under water, over the finished picture.
  void drawShafts();

 private:
  void drawDome(unsigned variant, double time);

  Shading& shading_;
  gfx::Mesh dome_;
  gfx::Texture atmosphere_;
  std::optional<gfx::Target> clouds_;
  float cover_ = -1;
  std::array<double, 5> mapped_{};  // What the map was drawn from.
};

}  // namespace squall::effects::ocean
