// The island and the seabed.
#include "ocean/scene.glsl"

uniform sampler2D uGround;
uniform sampler2D uCausticMap;
uniform vec3 uFinest;  // The smallest cascade's uv for a place: scale, then offset.

const float FLOOR = -40.0;
const vec3 SAND = vec3(0.62, 0.54, 0.4);

float groundAt(vec2 place) { return textureLod(uGround, place / 512.0 + uIslandUv, 0.0).r; }

// `lod` is that of a texture with a texel to the metre.
vec3 sandAt(vec2 place, float depth, float lod) {
  vec2 uv = (place + uOrigin) / 80.0;
  vec4 broad = textureLod(uNoise, uv, lod + 1.7), fine = textureLod(uNoise, uv.yx * 8.0, lod + 4.7);
  float ripples = sin(dot(uv, vec2(160.0, 100.0) * 2.0 * PI) + 30.0 * fine.g) * clamp(-lod - 3.0, 0.0, 1.0);
  float reef = smoothstep(0.62, 0.7, broad.g + 0.3 * (fine.b - 0.5)) * smoothstep(1.5, 3.5, depth);
  return mix(SAND * (0.88 + 0.24 * fine.g + 0.06 * ripples), vec3(0.15, 0.17, 0.1) * (0.3 + fine.b), reef);
}

// Sunlight at a depth over its mean. The map holds a quarter of that.
float causticsAt(vec2 place, float depth, float lod) {
  vec2 entry = place + uSun.xz * depth * 0.8;
  // A slow warp keeps the 7.3 m patch from showing as a grid.
  entry += 6.0 * textureLod(uNoise, (entry + uOrigin) / 160.0, 2.0).gg * vec2(1.0, -0.7);
  float focused = 4.0 * textureLod(uCausticMap, entry * uFinest.x + uFinest.yz, lod + 5.0 + 0.08 * depth).r;
  return max(1.0 + (focused - 1.0) * uCaustics * min(depth, 1.0), 0.0);
}

// The light leaving the seabed.
vec3 bedAt(vec2 place, float depth, float lod, float shade) {
  vec3 falling = uAmbient + uSunlight * max(uSun.y, 0.0) * causticsAt(place, depth, lod) * shade;
  return sandAt(place, depth, lod) * falling * exp(-uExtinction * depth) * 0.62;
}
