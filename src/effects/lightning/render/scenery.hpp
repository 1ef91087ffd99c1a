#pragma once

#include <array>

#include "effects/lightning/arena.hpp"
#include "gfx/mesh.hpp"
#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace squall::effects::lightning {

// The stage and the things on it. Both are ray-cast into textures when the camera moves, and only relit each frame.
class Scenery {
 public:
  explicit Scenery(gfx::Device& device);

  // Call with no pass open.
  void bake(const Arena& arena, glm::ivec2 size);
  // Channels: moonlit colour, response to cast light, embers, response to glow. Each is a square root.
  [[nodiscard]] const gfx::Texture& stage() const { return dressed_->texture(); }

 private:
  struct Sprite {
    std::optional<gfx::Program> program;
    std::optional<gfx::Target> target;
    int model = -1;
    float pitch = 0;
  };

  struct Corner {
    glm::vec3 node;
    glm::vec3 corner;  // Across and up, 0 to 1; then 1 if reflected, 2 if under the pointer.
  };

  void bakeSprite(Sprite& sprite, int model, float pitch, int height);
  void bakeStage(const core::Camera& camera, glm::ivec2 size);
  void dress(const Arena& arena);
  void flush(const Sprite& sprite);

  gfx::Device& device_;
  gfx::Program stageProgram_;
  gfx::Program spriteProgram_;
  gfx::Target noise_;
  std::optional<gfx::Target> bare_;
  std::optional<gfx::Target> dressed_;  // With the props.
  glm::mat4 bakedView_{0};
  std::vector<glm::vec3> dressedNodes_;
  int dressedActive_ = -1;
  std::array<Sprite, 2> sprites_;  // The caster's and the targets'.
  gfx::Mesh quads_;
  std::vector<Corner> corners_;
  std::vector<int> order_;
};

}  // namespace squall::effects::lightning
