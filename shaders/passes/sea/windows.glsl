// The windows of the ripple solver: one for the hull's waves and one for rings.
#include "blocks/sea.glsl"

uniform sampler2D uHull, uRings;

const float LEVEL = 128.0 / 255.0;    // The texel of a slope or height of zero,
const float TO_UNIT = 255.0 / 127.0;  // and what brings the rest to -1 to 1.
const float TRAIL_SLOPE_RANGE = 1.2;

float chebyshev(vec2 v) { return max(abs(v.x), abs(v.y)); }

// z is the window's strength, which fades towards its edge.
vec3 windowUv(int index, vec2 place) {
  vec4 window = trails.windows[index];
  vec2 uv = place * window.x + window.yz;
  return vec3(uv, clamp(5.6 - 12.0 * chebyshev(uv - 0.5), 0.0, 1.0) * window.w);
}

vec3 wakeIn(sampler2D window, vec3 uv) {
  vec3 texel = vec3(LEVEL);
  if (uv.z > 0.0) texel = textureLod(window, uv.xy, 0.0).xyz;
  return (texel - LEVEL) * uv.z;
}

// Slopes along x and z, and height.
vec3 wakeAt(vec2 place) {
  return (wakeIn(uHull, windowUv(0, place)) + wakeIn(uRings, windowUv(1, place))) * trails.ranges * TO_UNIT;
}
