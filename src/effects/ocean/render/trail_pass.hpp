#pragma once

#include "effects/ocean/render/shading.hpp"

namespace squall::effects::ocean {

// A map of the water near the viewer: foam from the boat and splashes in red, shadows in green, and the slopes of their
// waves in blue and alpha.
class TrailPass {
 public:
  explicit TrailPass(Shading& shading);

  void draw();
  // Sets what wake.glsl declares, `uTrails` and `uMarked`.
  void bind(gfx::Program& program) const;

 private:
  void uploadWindows();
  void mark(glm::dvec2 place, float radius);
  void add(glm::dvec2 place, float radius, float foam, float shadow);
  void addBody(const Body& body);

  Shading& shading_;
  gfx::Target map_;
  std::array<gfx::Texture, Wake::kWindows> windows_;
  std::array<glm::vec4, Wake::kWindows + 1> uvs_{};
  std::vector<std::uint32_t> texels_;
  Sprites discs_{{3, 3}, Spray::kCapacity};
  std::array<glm::vec4, 2> marked_{};
  glm::dvec2 centre_{0};
};

}  // namespace squall::effects::ocean
