// With EDGES it also draws the waterline, foam, mirror image and rim, which open water need not pay for.
// With RINGS it draws those that spread from taps. Colours here are premultiplied.
#include "materials/water.glsl"
#include "passes/water/distortion.glsl"

uniform sampler2D uWaterline;  // Its rise, times 128 to keep clear of the subnormals that some GPUs flush.
in vec3 vKept, vVeil, vShaft;

vec2 ringSlope() {
  vec2 place = (2.0 * vUv - 1.0) * vec2(pool.aspect, 1.0), slope = vec2(0.0);
  for (int i = 0; i < rings.count; i++) {
    vec4 source = rings.sources[i];
    slope += source.w * ringAt((place - source.xy) / source.z, rings.ages[i].x / RING_SECONDS);
  }
  return slope * inversesqrt(1.0 + dot(slope, slope));
}

// Light, and alpha.
vec4 underwater(vec2 offset) {
  vec3 kept = vKept, veil = vVeil;
#ifdef RINGS
  vec2 slope = ringSlope();
  offset += slope * min(RING_REACH / vec2(pool.aspect, 1.0), min(vUv, 1.0 - vUv));
  kept *= 1.0 + dot(slope, RING_LIGHT);
  veil += ringGlint(slope);
#endif
  vec4 behind = grab(vUv + offset);
  float shafts = vShaft.z * shaftsAt(vShaft.x / vShaft.y, pool.shaftPhases);
  return vec4(waterMaterial(behind.rgb, kept, veil * behind.a, shafts * behind.a), behind.a);
}

// The shore upside down. Wavelets, closer together towards the waterline, break it into streaks.
vec4 mirrorImage(float surface, float depth, vec2 d, out float strength) {
  const float FORESHORTENING = 1.5;
  float streak = sin(2.3 / (max(depth, 0.0) + 0.045) + 170.0 * depth + 14.0 * d.y + pool.wavelets);
  float image = surface + FORESHORTENING * depth;
  vec2 uv = vec2(vUv.x + depth * (0.06 * streak + 0.1 * d.x) / pool.aspect, min(image, 2.0 - image));
  strength = 0.88 + 0.12 * streak;
  return grab(uv);
}

// A bright line that thickens on crests, over a fainter band.
float foamAt(float depth, float rise, vec2 d) {
  const float THINNEST = 0.0035, BAND = 0.022;  // Shares of the picture's height.
  float thickness = pool.foam * max(2.0 * THINNEST + 0.016 * d.x + 0.45 * rise, THINNEST);
  return clamp((thickness - depth) / pool.pixel + 0.5, 0.0, 1.0) + 0.3 * pool.foam * max(1.0 - depth / BAND, 0.0);
}

vec4 nearSurface(vec2 d) {
  const float RIM_WIDTH = 0.0055;
  float level = pool.corners.w, afloat = step(level, 0.9995), below = level - vUv.y;
  float rise = afloat * texture(uWaterline, vec2(vUv.x, 0.5)).r / 128.0;
  float fade = clamp(1.0 - below / POOL_BAND, 0.0, 1.0), depth = below + rise * fade;
  float headroom = clamp(depth / clamp(pool.magnitude, 1e-6, POOL_BAND), 0.0, 1.0);
  vec4 color = underwater(d * vReach * mix(1.0, headroom, pool.guardEdges * afloat));
  color.rgb = toDisplay(color.rgb);

  float strength;
  vec4 mirrored = mirrorImage(level + rise, depth, d, strength);
  color = mix(color, mirrored * vec4(0.5 + 0.5 * pool.tint, 1.0), afloat * pool.mirror * fade * fade * strength);
  float white = afloat * foamAt(depth, rise, d) + 0.4 * max(1.0 - fromWalls() / RIM_WIDTH, 0.0);
  color = mix(color, vec4(0.5 + 0.55 * mirrored.rgb, 1.0), min(white, 1.0) * min(4.0 * pool.foam, 0.9));
  float wet = clamp(depth / pool.pixel + 0.5, 0.0, 1.0);
  if (wet < 1.0) color = mix(textureLod(uBehind, vUv, 0.0), color, wet);
  return vec4(toLinear(color.rgb), color.a);
}

void main() {
#ifdef EDGES
  vec4 color = nearSurface(distortion());
#else
  vec4 color = underwater(distortion() * vReach);
#endif
  emitPremultiplied(color.rgb, color.a);
}
