#pragma once

#include "effects/ocean/render/shading.hpp"

namespace squall::effects::ocean {

// A map of the water near the viewer: foam from the boat and splashes in red, shadows in green.
class TrailPass {
 public:
  explicit TrailPass(Shading& shading);

  // Returns the map's uv scale and offset for a place.
  glm::vec4 drawFoam();
  [[nodiscard]] const gfx::Texture& foam() const { return map_.texture(); }

 private:
  void add(glm::dvec2 place, float radius, float foam, float shadow);
  void addBody(const Body& body);

  Shading& shading_;
  gfx::Target map_;
  Sprites discs_;
  glm::dvec2 centre_{0};
};

}  // namespace squall::effects::ocean
