#pragma once

#include <array>
#include <vector>

#include "gfx/sprites.hpp"
#include "render/frame.hpp"
#include "sim/height_field.hpp"

namespace squall::render {

// A map of the water near the viewer: foam from the boat and splashes in red, shadows in green, and the slopes of their
// waves in blue and alpha.
class Trails {
 public:
  static constexpr int kWindows = 2;  // The hull's waves, and rings.

  // A soft disc, in world metres.
  struct Mark {
    glm::dvec2 place;
    float radius;
    float foam;
    float shadow;
  };

  struct Data {
    std::array<const sim::HeightField*, kWindows> windows{};  // Null while level.
    sim::HeightField::Ranges ranges;
    std::vector<Mark> marks;
  };

  // Its centre and radius in the map's clip space; then its foam and shadow.
  using Disc = std::array<glm::vec3, 2>;

  // Places the map, with no GL: gives its block, and replaces `discs` with the marks that lie on it.
  [[nodiscard]] static blocks::Trails chart(const Data& data, const core::Camera& camera, glm::dvec2 origin,
                                            std::vector<Disc>& discs);

  explicit Trails(const Setup& setup);

  // Sets the Trails block, `uTrails`, `uHull` and `uRings`. The camera is measured from `origin`.
  void draw(const Data& data, const core::Camera& camera, glm::dvec2 origin);

 private:
  const Setup& setup_;
  gfx::Pipeline slopes_, discs_;
  std::optional<gfx::Target> map_;
  std::array<std::optional<gfx::Texture>, kWindows> windows_;
  std::vector<std::uint32_t> texels_;
  std::vector<Disc> charted_;
  gfx::Sprites<Disc> squares_{{3, 3}, 1024};
};

}  // namespace squall::render
