#pragma once

#include <array>
#include <vector>

#include "effects/lightning/arena.hpp"
#include "gfx/sprites.hpp"
#include "render/setup.hpp"

namespace squall::effects::lightning {

// The stage and the things on it. Both are ray-cast into textures when the camera moves, and only relit each frame.
class Scenery {
 public:
  // `form` is the one that the first frame shows.
  Scenery(const render::Setup& setup, Form form);

  // The Camera block must be set.
  void bake(const Arena& arena, glm::ivec2 size);
  // Channels: moonlit colour, response to cast light, embers, response to glow. Each is a square root.
  [[nodiscard]] const gfx::Texture& stage() const { return dressed_->texture(); }

 private:
  struct Sprite {
    std::optional<gfx::Target> target;
    int model = -1;
    float pitch = 0;
  };

  void bakeSprite(Sprite& sprite, int model, float pitch, int height);
  void bakeStage(const core::Camera& camera, glm::ivec2 size);
  void dress(const Arena& arena);
  void flush(const Sprite& sprite);

  const render::Setup& setup_;
  gfx::Device& device_;
  gfx::Pipeline stage_, sprite_;
  std::vector<gfx::Pipeline> models_;
  std::optional<gfx::Texture> noise_;
  std::optional<gfx::Target> bare_;
  std::optional<gfx::Target> dressed_;  // With the props.
  glm::mat4 bakedView_{0};
  std::vector<glm::vec3> dressedNodes_;
  int dressedActive_ = -1;
  std::array<Sprite, 2> sprites_;           // The caster's and the targets'.
  gfx::Sprites<glm::vec4> quads_{{4}, 16};  // A node; then 1 if reflected, 2 if under the pointer.
  std::vector<int> order_;
};

}  // namespace squall::effects::lightning
