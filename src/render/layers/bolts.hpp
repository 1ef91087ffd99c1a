#pragma once

#include "render/frame.hpp"
#include "sim/ribbons.hpp"

namespace squall::render {

// Lightning: strands as ribbons that face the camera.
class Bolts final : public Layer {
 public:
  struct Style {
    glm::vec3 tint{1};  // sRGB. Only its hue counts.
    bool core = true;   // Without it the strip is the bolt.
    float strip = 0;    // Its brightness.
    float scroll = 0;   // Texture lengths, 0 to 1.
    float frame = 0;    // Of the flipbook, 0 to 4.

    // The tint as linear light with a luminance of 1.
    [[nodiscard]] glm::vec3 color() const;
    [[nodiscard]] blocks::Bolt block(float glowSpread = 0, float glowLevel = 0) const;
    [[nodiscard]] std::span<const sim::Ribbons::Vertex> strips(sim::Ribbons& ribbons) const;
  };

  explicit Bolts(const Setup& setup);

  void drawMirrored(const Frame& frame) override;
  void draw(const Frame& frame) override;
  // The square root of the glow around them, times `level`, in the green of whatever is bound. It is smooth, so a small
  // target will do. `spread` is in radii of the core.
  void drawGlow(const Frame& frame, bool mirrored, float spread, float level);

  // The view fills these in for each frame.
  sim::Strands strands;
  Style style;

 private:
  void project(const Frame& frame, bool mirrored, float scale = 1);
  void submit(const gfx::Pipeline& pipeline, std::span<const sim::Ribbons::Vertex> vertices);

  gfx::Pipeline core_, strip_, glow_;
  std::optional<gfx::Texture> flipbook_;
  gfx::Mesh mesh_{{.vertex = {3, 4, 1}}};
  sim::Ribbons ribbons_;
};

}  // namespace squall::render
