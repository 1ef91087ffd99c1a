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
  // The picture leaves this until after the sea, which hides most of it.
  void drawFarIsland();
  // Spars, rails, rigging and distant palms, which blend with what is behind them.
  void drawLines();
  [[nodiscard]] bool anyBodies() const;
  [[nodiscard]] bool islandInView() const;

 private:
  gfx::Program& use(unsigned variant);
  void drawBody(gfx::Program& program, const Body& body, const gfx::Mesh& mesh) const;
  void drawIsland(unsigned variant);
  [[nodiscard]] glm::vec3 islandCentre() const;
  [[nodiscard]] bool islandIsNear() const;
  const gfx::Mesh& meshOf(Shape shape);

  Shading& shading_;
  std::array<std::optional<gfx::Mesh>, 3> shapes_;
  std::array<std::optional<gfx::Mesh>, 3> lines_;
  std::optional<gfx::Mesh> lid_;
  std::array<std::optional<gfx::Mesh>, 2> terrain_;  // From afar, and from near by.
  std::array<std::optional<gfx::Mesh>, 2> palms_;
  std::optional<gfx::Target> shadow_;
  glm::mat4 shadowProjection_{1};
  bool shadowed_ = false;
};

}  // namespace squall::effects::ocean
