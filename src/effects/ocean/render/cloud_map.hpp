#pragma once

#include <bitset>

#include "effects/ocean/render/shading.hpp"

namespace squall::effects::ocean {

// The clouds as two panoramas: a coarse one for reflections, and a fine one that is baked in tiles as they come into
// view.
class CloudMap {
 public:
  explicit CloudMap(Shading& shading);

  // `turn` is how far the clouds have gone round the sky. True if they have changed.
  bool update(float turn);
  [[nodiscard]] const gfx::Texture& coarse() const { return coarse_.texture(); }
  [[nodiscard]] const gfx::Texture& fine() const { return fine_->texture(); }

 private:
  static constexpr glm::ivec2 kTiles{16, 5};

  void bake(const gfx::Target& target, glm::ivec2 from, glm::ivec2 to);
  void bakeTowards(glm::vec3 ray, float turn);

  Shading& shading_;
  gfx::Target coarse_;
  std::optional<gfx::Target> fine_;
  std::bitset<kTiles.x * kTiles.y> baked_;
  float cover_ = -1;
};

}  // namespace squall::effects::ocean
