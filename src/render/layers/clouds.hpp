#pragma once

#include <bitset>
#include <optional>

#include "render/frame.hpp"

namespace squall::render {

// The clouds, marched into two maps: a coarse panorama for reflections, and a fine one for the picture. The fine one
// covers the picture and is drawn in every frame; at a lean tier it is a panorama too, baked in tiles as they come into
// view, and then only turned.
class Clouds {
 public:
  explicit Clouds(const Setup& setup);

  // `cover` is that of the World block. True if the coarse map has changed.
  bool update(const Frame& frame, float cover, double time);
  // How far the panoramas have drifted round the sky, in turns.
  [[nodiscard]] float turnAt(double time) const;
  [[nodiscard]] const gfx::Texture& coarse() const { return coarse_->texture(); }
  [[nodiscard]] const gfx::Texture& fine() const { return fine_->texture(); }

 private:
  static constexpr glm::ivec2 kTiles{16, 5};

  void march(const gfx::Pipeline& pipeline, const gfx::Target& target, int steps, glm::ivec2 from = {0, 0},
             glm::ivec2 to = kTiles);
  void bakeInView(const Frame& frame);
  void bakeTowards(glm::vec3 ray, float fieldOfView);

  const Setup& setup_;
  gfx::Pipeline panorama_;
  std::optional<gfx::Pipeline> picture_;
  std::optional<gfx::Texture> billows_;
  std::optional<gfx::Target> coarse_, fine_;
  std::bitset<kTiles.x * kTiles.y> baked_;
  glm::vec3 toSun_{0};
  float cover_ = -1;
  float turn_ = 0;
};

}  // namespace squall::render
