#pragma once

#include <vector>

#include "render/frame.hpp"

namespace squall::render {

// Puffs of spray, each a wisp of mist and a handful of drops. The World block must be set.
class Spray final : public Layer {
 public:
  struct Puff {
    glm::vec3 place;
    float radius;
    glm::vec3 velocity;
    float age;     // 0 to 1.
    float random;  // 0 to 1, and the same for all its life.
    float level;   // Of the water that threw it.
  };

  explicit Spray(const Setup& setup)
      : Layer{setup},
        pipeline_{setup.pipeline(
            {"passes/spray/puff.vert", "passes/spray/puff.frag", "", {gfx::Blend::Over, gfx::Depth::Test}})} {
    mesh_.setVertices(std::vector<float>(6UL * (1 + setup.tier.droplets)));
  }

  void draw(const Frame& /*frame*/) override {
    mesh_.setInstances(puffs);
    pipeline_.draw(mesh_);
  }

  std::vector<Puff> puffs;

 private:
  gfx::Pipeline pipeline_;
  gfx::Mesh mesh_{{.vertex = {1}, .instance = {4, 4, 2}}};
};

}  // namespace squall::render
