#pragma once

#include <glm/mat4x4.hpp>
#include <optional>

#include "effects/ocean/rig.hpp"
#include "gfx/target.hpp"

namespace squall::effects::ocean {

// How one frame sees the world. Drawn places are metres from `origin`, which jumps by whole tiles.
struct Sight {
  Viewpoint viewpoint;
  core::Camera camera;  // Measured from `origin`.
  glm::mat4 viewProjection{1};
  glm::dvec2 origin{0};

  [[nodiscard]] glm::vec3 local(glm::dvec3 world) const { return world - glm::dvec3{origin.x, 0, origin.y}; }
};

// What another effect adds to the ocean's picture. Each part costs nothing while it is absent.
struct Extension {
  // One light on the clouds, crests, boat and spray. Present but black, it avoids compiling shaders at each flash.
  struct Flash {
    glm::dvec3 place{0};  // World metres.
    glm::vec3 light{0};   // Linear; 1 is about a sunlit day's.
    float reach = 1000;   // Metres at which it has halved.
  };

  // Slopes along x and z in red and green, as (byte - 128) / 127 * range, on a patch that repeats.
  struct Ripples {
    const gfx::Texture* slopes = nullptr;
    double size = 2;  // Metres.
    float range = 1;
  };

  class Painter {
   public:
    virtual ~Painter() = default;
    // The surface is bound and has depth. `viewProjection` mirrors in y = 0. The target is premultiplied, and holds
    // half the square root of light.
    virtual void drawReflected(const Sight& sight, const glm::mat4& viewProjection, gfx::Surface surface) = 0;
    // The surface is bound, and holds the finished picture and its depth.
    virtual void draw(const Sight& sight, gfx::Surface surface) = 0;
  };

  std::optional<Flash> flash;
  Ripples ripples;
  // A premultiplied picture, in display colour, to lay over the sky.
  const gfx::Texture* veil = nullptr;
  Painter* painter = nullptr;
};

}  // namespace squall::effects::ocean
