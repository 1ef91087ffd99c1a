#pragma once

#include "gfx/mesh.hpp"
#include "gfx/pass.hpp"
#include "gfx/program.hpp"
#include "sim/ribbons.hpp"

namespace squall::effects::lightning {

struct BoltLook {
  glm::vec3 color{1};  // Linear; only its hue counts.
  bool core = true;    // Without it the strip is the bolt.
  float strip = 0;     // Its brightness.
  float scroll = 0;    // Texture lengths, 0 to 1.
  float frame = 0;     // Of the flipbook, 0 to 4.
};

// Draws strands into whatever surface is bound, within the flash limit.
class BoltPass {
 public:
  explicit BoltPass(gfx::Device& device);

  // Comes before either draw, with no pass open. The view's size is that of the finished picture.
  void prepare(const sim::Strands& strands, const sim::Ribbons::View& view, const BoltLook& look);
  // The strips, cores and sparks, in display colour.
  void draw(gfx::Depth depth = gfx::Depth::Off);
  // The square root of the glow, times `channels`, with maximum blending. It is smooth, so a small target will do.
  // `spread` is in core radii.
  void drawGlow(glm::vec4 channels, float spread, gfx::Depth depth = gfx::Depth::Off);

 private:
  void submit(std::span<const sim::Ribbons::Vertex> vertices);

  gfx::Texture flipbook_;
  gfx::Program core_;
  gfx::Program strip_;
  gfx::Program glow_;
  gfx::Mesh mesh_;
  sim::Ribbons ribbons_;
  BoltLook look_;
};

}  // namespace squall::effects::lightning
