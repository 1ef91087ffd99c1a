// The island and the seabed.
#include "lib/shore.glsl"
#include "passes/world.glsl"

uniform sampler2D uGround;  // Height, then metres offshore.
uniform sampler2D uSeaCaustics;

const float ISLAND_SIZE = 512.0, FLOOR = -40.0;  // Island::kSize and kFloor.
const vec3 SAND = vec3(0.62, 0.54, 0.4), REEF = vec3(0.15, 0.17, 0.1);

vec2 coastAt(vec2 place) { return textureLod(uGround, (place + world.fromIsland) / ISLAND_SIZE + 0.5, 0.0).rg; }
float groundAt(vec2 place) { return coastAt(place).x; }

// Rippled sand with patches of reef. `lod` is that of a texture with a texel to the metre.
vec3 sandAt(vec2 place, float depth, float lod) {
  vec2 uv = (place + world.origin) / 80.0;
  vec4 broad = textureLod(uNoise, uv, stepped(lod + 1.7)), fine = textureLod(uNoise, uv.yx * 8.0, stepped(lod + 4.7));
  float ripples = sin(dot(uv, vec2(160.0, 100.0) * 2.0 * PI) + 30.0 * fine.g) * clamp(-lod - 3.0, 0.0, 1.0);
  float reef = smoothstep(0.62, 0.7, broad.g + 0.3 * (fine.b - 0.5)) * smoothstep(1.5, 3.5, depth);
  return mix(SAND * (0.88 + 0.24 * fine.g + 0.06 * ripples), REEF * (0.3 + fine.b), reef);
}

// The map holds a quarter of the sunlight over its mean.
float focusAt(vec2 entry, float lod) {
  return 4.0 * textureLod(uSeaCaustics, entry * world.finest.x + world.finest.yz, stepped(lod)).r;
}

// Where the sunlight at a depth entered the water.
vec2 sunEntry(vec2 place, float depth) { return place + lights.toSun.xz * depth / WATER_INDEX; }

// The light leaving the seabed.
vec3 bedAt(vec2 place, float depth, float lod, float shade) {
  const float WET = 0.62;  // Sand is this much darker under water.
  vec2 entry = sunEntry(place, depth);
  // A slow warp keeps the 7.3 m patch from showing as a grid.
  entry += 6.0 * textureLod(uNoise, (entry + world.origin) / 160.0, 2.0).gg * vec2(1.0, -0.7);
  float focused = max(1.0 + (focusAt(entry, lod + 5.0 + 0.08 * depth) - 1.0) * world.caustics * min(depth, 1.0), 0.0);
  vec3 falling = lights.skylight + lights.sunlight * max(lights.toSun.y, 0.0) * focused * shade;
  return sandAt(place, depth, lod) * falling * exp(-world.extinction * depth) * WET;
}
