#pragma once

#include "effects/ocean/atmosphere.hpp"
#include "effects/ocean/ocean.hpp"
#include "render/blocks.hpp"
#include "sim/tiles.hpp"

namespace squall::effects::ocean {

// How one frame sees an ocean: its camera, its light, and the air and water that all its layers share.
// Drawn places are metres from `tiles.origin`, which jumps by whole tiles.
class World {
 public:
  // `cloudBase` is in metres; the clouds' size follows it. With `stillClouds` they are a panorama, and do not evolve.
  World(const Ocean& shown, float cloudBase, bool stillClouds);

  void update() { update(ocean.viewpoint()); }
  void update(const Viewpoint& from);
  [[nodiscard]] glm::vec3 local(glm::dvec3 place) const {
    return place - glm::dvec3{tiles.origin.x, 0, tiles.origin.y};
  }

  const Ocean& ocean;
  Viewpoint viewpoint;
  sim::TileGrid tiles{{0, 0}, 0, 0};
  core::Camera camera;
  Atmosphere atmosphere;
  unsigned atmosphereRevision = 0;
  glm::vec3 toSun{0};
  blocks::World block{};

 private:
  void updateAir();
  void updateWater();

  float cloudBase_;
  bool stillClouds_;
};

}  // namespace squall::effects::ocean
