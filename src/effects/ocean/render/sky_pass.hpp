#pragma once

#include "effects/ocean/render/cloud_map.hpp"

namespace squall::effects::ocean {

class SkyPass {
 public:
  explicit SkyPass(Shading& shading);

  // Bakes the clouds and the map that water reflects, if they are out of date.
  void prepare();
  // Fills what the depth buffer has left: with the sky, or under water with the depths.
  void draw(const gfx::Texture* veil);
  // Shafts of sunlight under water, over the finished picture.
  void drawShafts();

 private:
  gfx::Program& useDome(unsigned variant, double time);

  Shading& shading_;
  gfx::Mesh dome_;
  gfx::Texture atmosphere_;
  CloudMap clouds_;
  std::array<double, 5> mapped_{};  // What the map was drawn from.
};

}  // namespace squall::effects::ocean
