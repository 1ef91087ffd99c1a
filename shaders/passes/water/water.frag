// With EDGES it also draws the waterline, foam, mirror image and rim, which open water need not pay for.
#include "materials/water.glsl"
#include "passes/water/distortion.glsl"

uniform sampler2D uWaterline;  // Its rise, times 128 to keep clear of the subnormals that some GPUs flush.
in vec3 vKept, vVeil, vShaft;

vec3 underwater(vec2 offset) {
  return waterMaterial(grab(vUv + offset), vKept, vVeil, vShaft.z * shaftsAt(vShaft.x / vShaft.y, pool.shaftPhases));
}

// The shore upside down. Wavelets, closer together towards the waterline, break it into streaks.
vec4 mirrorImage(float surface, float depth, vec2 d) {
  const float FORESHORTENING = 1.5;
  float streak = sin(2.3 / (max(depth, 0.0) + 0.045) + 170.0 * depth + 14.0 * d.y + pool.wavelets);
  float image = surface + FORESHORTENING * depth;
  vec2 uv = vec2(vUv.x + depth * (0.06 * streak + 0.1 * d.x) / pool.aspect, min(image, 2.0 - image));
  return vec4(grab(uv), 0.88 + 0.12 * streak);
}

// A bright line that thickens on crests, over a fainter band.
float foamAt(float depth, float rise, vec2 d) {
  const float THINNEST = 0.0035, BAND = 0.022;  // Shares of the picture's height.
  float thickness = pool.foam * max(2.0 * THINNEST + 0.016 * d.x + 0.45 * rise, THINNEST);
  return clamp((thickness - depth) / pool.pixel + 0.5, 0.0, 1.0) + 0.3 * pool.foam * max(1.0 - depth / BAND, 0.0);
}

vec3 nearSurface(vec2 d) {
  const float RIM_WIDTH = 0.0055;
  float level = pool.corners.w, afloat = step(level, 0.9995), below = level - vUv.y;
  float rise = afloat * texture(uWaterline, vec2(vUv.x, 0.5)).r / 128.0;
  float fade = clamp(1.0 - below / POOL_BAND, 0.0, 1.0), depth = below + rise * fade;
  float headroom = clamp(depth / clamp(pool.magnitude, 1e-6, POOL_BAND), 0.0, 1.0);
  vec3 color = toDisplay(underwater(d * vReach * mix(1.0, headroom, pool.guardEdges * afloat)));

  vec4 mirrored = mirrorImage(level + rise, depth, d);
  color = mix(color, mirrored.rgb * (0.5 + 0.5 * pool.tint), afloat * pool.mirror * fade * fade * mirrored.a);
  float white = afloat * foamAt(depth, rise, d) + 0.4 * max(1.0 - fromWalls() / RIM_WIDTH, 0.0);
  color = mix(color, 0.5 + 0.55 * mirrored.rgb, min(white, 1.0) * min(4.0 * pool.foam, 0.9));
  float wet = clamp(depth / pool.pixel + 0.5, 0.0, 1.0);
  if (wet < 1.0) color = mix(grab(vUv), color, wet);
  return toLinear(color);
}

void main() {
#ifdef EDGES
  emit(nearSurface(distortion()), 1.0);
#else
  emit(underwater(distortion() * vReach), 1.0);
#endif
}
