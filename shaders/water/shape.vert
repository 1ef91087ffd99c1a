// A grid over the water's rectangle, carrying all that varies slowly. Constants go along as flat varyings, which
// software renderers read faster than uniforms.
#include "lib/grab.glsl"
#include "lib/strips.glsl"

uniform vec4 uPool;  // Its corners, in shares of the picture.
uniform vec2 uSpan;  // The heights between which to draw.
uniform vec2 uCells;
uniform vec2 uFrame;    // The aspect, and a pixel's share of the height.
uniform vec4 uTiling;   // Takes the world to the noise: a scale, then a shift.
uniform vec3 uOffsets;  // The magnitude, then 1 to guard the edges and 1 to guard the waterline.
uniform vec4 uLook;     // Depth tint, light shafts, mirror, foam.
uniform vec4 uPhases;
uniform vec3 uTint;
uniform vec3 uDeep;
out vec2 vUv;
out vec2 vNoise;
out vec2 vReach;  // The magnitude, after the guards.
out vec3 vKept;   // The water's colour is grab * vKept + vVeil.
out vec3 vVeil;
out vec3 vShaft;  // Across and down from where the shafts meet, then their strength.
flat out vec4 vPool;
flat out vec2 vFrame;
flat out vec4 vSurface;  // Mirror, foam, magnitude, guard.
flat out vec4 vPhases;
flat out vec3 vTint;

// The outer cells are as wide as the guards, so that interpolation gives those exactly.
vec2 gridPlace(vec2 low, vec2 high) {
  vec2 corner = stripCorner(), rim = min(vec2(max(uOffsets.x, 0.01)), 0.4 * (high - low));
  vec2 inner = clamp((corner - 1.0) / (uCells - 2.0), 0.0, 1.0);
  return mix(mix(low, mix(low + rim, high - rim, inner), step(0.5, corner)), high, step(uCells - 0.5, corner));
}

void main() {
  vUv = gridPlace(max(vec2(uPool.x, uSpan.x), 0.0), min(vec2(uPool.z, uSpan.y), 1.0));
  vec2 clip = vUv * 2.0 - 1.0;
  vNoise = clip * vec2(uFrame.x, 1.0) * uTiling.xy + uTiling.zw;
  float depth = max(uPool.w - vUv.y, 0.0);
  vReach = mix(vec2(uOffsets.x), keepOnScreen(vUv, vec2(uOffsets.x), uOffsets.x), uOffsets.y);
  vReach.y = min(vReach.y, mix(1.0, depth, uOffsets.z));

  vec3 lost = depth * uLook.x * vec3(2.6, 2.0, 1.9);  // Red goes first.
  vKept = uTint / (1.0 + lost);
  vVeil = uDeep * lost / (1.0 + lost);
  vShaft.xy = vec2((vUv.x - 0.3) * uFrame.x, uPool.w - vUv.y + 0.75);
  vShaft.z = uLook.y / (1.0 + 14.0 * depth * depth + 1.2 * vShaft.x * vShaft.x / (vShaft.y * vShaft.y));

  vPool = uPool;
  vFrame = uFrame;
  vSurface = vec4(uLook.zw, uOffsets.xy);
  vPhases = vec4(uPhases.xyz / 6.2831853, uPhases.w);
  vTint = uTint;
  gl_Position = vec4(clip, 0.0, 1.0);
}
