#pragma once

#include "effects/ocean/render/shading.hpp"

namespace squall::effects::ocean {

// The boat, what floats beside it, and the island.
class SolidPass {
 public:
  explicit SolidPass(Shading& shading) : shading_{shading} {}

  // Draws the boat's shadow map.
  void prepare();
  // `variant` is 0 for the picture, or kMirrored or kSunken.
  void draw(unsigned variant);
  [[nodiscard]] bool anyBodies() const;
  [[nodiscard]] bool islandInView() const;

 private:
  gfx::Program& use(unsigned variant);
  void drawBody(gfx::Program& program, const Body& body, const gfx::Mesh& mesh) const;
  void drawIsland(unsigned variant);
  const gfx::Mesh& meshOf(Shape shape);

  Shading& shading_;
  std::array<std::optional<gfx::Mesh>, 3> shapes_;
  std::optional<gfx::Mesh> lid_;
  std::array<std::optional<gfx::Mesh>, 2> terrain_;  // From afar, and from near by.
  std::array<std::optional<gfx::Mesh>, 2> palms_;
  std::optional<gfx::Target> shadow_;
  glm::mat4 shadowProjection_{1};
  bool shadowed_ = false;
};

}  // namespace squall::effects::ocean
