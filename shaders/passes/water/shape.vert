// A grid over the water's rectangle, carrying all that varies slowly.
#include "blocks/water.glsl"
#include "materials/water.glsl"
#include "passes/strips.glsl"

out vec2 vUv;
out vec2 vNoise;
out vec2 vReach;  // The magnitude, after the guards.
out vec3 vKept;
out vec3 vVeil;
out vec3 vShaft;  // Across and down from where the shafts meet, then their strength.

const vec2 SHAFT_SOURCE = vec2(0.3, 0.75);  // Across the picture, and above the surface.

// The outer cells are as wide as the guards, so that interpolation gives those exactly.
vec2 gridPlace(vec2 low, vec2 high) {
  vec2 cells = vec2(POOL_CELLS), corner = stripCorner(), rim = min(vec2(max(pool.magnitude, 0.01)), 0.4 * (high - low));
  vec2 inner = clamp((corner - 1.0) / (cells - 2.0), 0.0, 1.0);
  return mix(mix(low, mix(low + rim, high - rim, inner), step(0.5, corner)), high, step(cells - 0.5, corner));
}

void main() {
  vUv = gridPlace(max(vec2(pool.corners.x, pool.span.x), 0.0), min(vec2(pool.corners.z, pool.span.y), 1.0));
  vec2 clip = vUv * 2.0 - 1.0;
  vNoise = clip * vec2(pool.aspect, 1.0) * pool.tiling.xy + pool.tiling.zw;
  // An offset no longer than the way to an edge squeezes the picture towards it, instead of smearing.
  float depth = max(pool.corners.w - vUv.y, 0.0);
  vReach = min(vec2(pool.magnitude), mix(vec2(1.0), min(vUv, 1.0 - vUv), pool.guardEdges));
  vReach.y = min(vReach.y, mix(1.0, depth, pool.guardSurface));

  vec3 clear = clarity(depth, pool.murk);
  vKept = pool.tint * clear;
  vVeil = pool.deep * (1.0 - clear);
  vShaft.xy = vec2((vUv.x - SHAFT_SOURCE.x) * pool.aspect, pool.corners.w - vUv.y + SHAFT_SOURCE.y);
  float slant = vShaft.x / vShaft.y;
  vShaft.z = pool.shafts / (1.0 + 14.0 * depth * depth + 1.2 * slant * slant);
  gl_Position = vec4(clip, 0.0, 1.0);
}
