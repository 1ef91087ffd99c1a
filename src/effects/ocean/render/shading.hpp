#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "effects/ocean/atmosphere.hpp"
#include "effects/ocean/ocean.hpp"
#include "effects/ocean/render/extension.hpp"
#include "effects/ocean/tiles.hpp"
#include "gfx/program.hpp"
#include "gfx/sprites.hpp"

namespace squall::effects::ocean {

// Each is a name for #ifdef in the shaders.
enum Variant : std::uint32_t {
  kUnder = 1U << 0U,
  kView = 1U << 1U,
  kFlash = 1U << 2U,
  kRain = 1U << 3U,
  kNear = 1U << 4U,
  kHorizon = 1U << 5U,
  kFine = 1U << 6U,
  kReflection = 1U << 7U,
  kRefraction = 1U << 8U,
  kMap = 1U << 9U,
  kShafts = 1U << 10U,
  kMirrored = 1U << 11U,
  kSunken = 1U << 12U,
  kShadow = 1U << 13U,
  kShadowed = 1U << 14U,
  kLid = 1U << 15U,
  kStars = 1U << 16U,
  kShore = 1U << 17U,
  kPlain = 1U << 18U,
  kVeil = 1U << 19U,
};

// uScene in scene.glsl.
struct SceneUniforms {
  glm::vec3 eye;
  float phase;  // Of the surf, in turns.
  glm::vec3 sun;
  float overcast;
  glm::vec3 sunlight;
  float mist;
  glm::vec3 ambient;
  float haze;      // Per metre.
  glm::vec3 deep;  // Light from bottomless water.
  float glow;
  glm::vec3 extinction;  // Per metre.
  float depth;
  glm::vec2 wind;
  float night;
  float pixel;  // Radians.
  glm::vec2 islandUv;
  float waveHeight;
  float caustics;
  glm::vec2 origin;
  glm::vec2 drift;
  glm::vec4 flashPlace;
  glm::vec4 flashLight;
};

// A grid of whole-numbered vertices at attribute 0, optionally with one vec3 for each instance.
[[nodiscard]] gfx::Mesh gridMesh(int columns, int rows, bool instanced = false);

using Sprites = gfx::Sprites<std::array<glm::vec3, 2>>;

// What the passes of a frame share: the camera, the light, common textures and the shaders' variants.
class Shading {
 public:
  Shading(gfx::Device& gpu, const Ocean& shown);

  void update(glm::ivec2 size, const Extension& extension);
  // Compiles the variant if need be, and sets what scene.glsl and ground.glsl declare. Paths must be literals.
  gfx::Program& use(const char* vertex, const char* fragment, unsigned variant = 0);

  [[nodiscard]] const core::Values& values() const { return ocean.stage().values; }
  [[nodiscard]] core::Quality quality() const { return ocean.stage().quality; }
  [[nodiscard]] glm::vec3 daylight() const { return scene.ambient + scene.sunlight * std::max(scene.sun.y, 0.0F); }
  // uv scale and offset for a texture that repeats every `size` metres of the world.
  [[nodiscard]] glm::vec3 tiling(double size) const;

  gfx::Device& device;
  const Ocean& ocean;
  Sight sight;
  TileGrid tiles{{0, 0}, 0, 0};
  SceneUniforms scene{};
  Atmosphere atmosphere;
  bool atmosphereChanged = true;
  unsigned common = 0;  // The variants that every pass of this frame has.
  gfx::Texture noise;
  gfx::Target sky;
  gfx::Target caustics;

 private:
  struct Compiled {
    const char* fragment;
    unsigned variant;
    std::unique_ptr<gfx::Program> program;
  };

  void updateLight();
  void updateGround();

  std::vector<Compiled> programs_;
  std::optional<gfx::Texture> ground_;
};

}  // namespace squall::effects::ocean
