#pragma once

#include <array>
#include <optional>

#include "effects/water/sprites.hpp"
#include "gfx/program.hpp"
#include "gfx/renderer.hpp"
#include "gfx/sprites.hpp"

namespace squall::effects::water {

// Draws the scene behind the water: a backdrop that is baked once, then everything that moves.
class Painter {
 public:
  Painter(gfx::Device& device, const Water& water);

  // `canvas` is the texture of the frame's surface.
  void draw(const gfx::Frame& frame, const gfx::Texture& canvas);
  // A user's picture is shown without wildlife.
  [[nodiscard]] bool showsWildlife(const gfx::Frame& frame) const;

 private:
  struct Key {
    Backdrop backdrop = Backdrop::Lake;
    int seed = 0;
    unsigned pictureRevision = 0;
    float aspect = 0;
    bool operator==(const Key&) const = default;
  };

  void bake(const gfx::Frame& frame);
  gfx::Program& setWorld(gfx::Program& program, const gfx::Frame& frame) const;
  void drawSprites(gfx::Program& program, std::span<const Sprite> sprites, const gfx::Frame& frame);

  gfx::Device& device_;
  const Water& water_;
  gfx::Texture lattice_;
  gfx::Program picture_;
  std::array<gfx::Program, 5> families_;
  gfx::Sprites<Sprite> quads_{{4, 4, 4, 4}, kMaxSprites};
  Sprites sprites_;
  std::optional<gfx::Target> backdrop_;
  Key key_;
};

}  // namespace squall::effects::water
