// CAUSTICS reads the light on the floor from their map, and DISPERSION reads it once for each colour.
#include "materials/ripple.glsl"
#include "passes/output.glsl"
#include "passes/ripple/surface_map.glsl"

uniform sampler2D uFloor, uCaustics;
in vec4 vUv, vMirrored, vGains;
in vec3 vTint, vRay;

const float SKY_SHARE = 0.35;  // Of the light on the floor; the rest is the sun's.

vec3 sunlightAt(vec2 uv) {
#ifdef DISPERSION
  vec2 split = 0.025 * pond.sunDrift / pond.extent;  // Blue bends more than red.
  return vec3(texture(uCaustics, uv - split).r, texture(uCaustics, uv).r, texture(uCaustics, uv + split).r) /
         CAUSTIC_SCALE;
#else
  return vec3(texture(uCaustics, uv).r / CAUSTIC_SCALE);
#endif
}

vec2 floorUnder(vec2 slope) { return vUv.xy + (slope * pond.bend - pond.sunDrift) / pond.extent; }

#ifdef TEACHING
vec3 teachingView(vec4 surface) {
  const vec3 LEVEL = vec3(0.11, 0.13, 0.17), CREST = vec3(1.0, 0.72, 0.35), TROUGH = vec3(0.25, 0.62, 1.0);
  if (pond.view == 2) return 0.5 + 0.5 * normalize(vec3(vec2(-3.0, 3.0) * POND_SLOPE_RANGE * surface.xy, 1.0));
  if (pond.view == 3) return sqrt(texture(uCaustics, floorUnder(vec2(0.0))).r) * vec3(1.0, 0.97, 0.9);
  float height = surface.z / (abs(surface.z) + 0.15);  // Stretched, so that old rings still show.
  return mix(LEVEL, height > 0.0 ? CREST : TROUGH, abs(height));
}
#endif

void main() {
  vec4 surface = surfaceAt(vUv.xy);
#ifdef TEACHING
  emit(toLinear(teachingView(surface)), 1.0);
#else
  vec2 slope = POND_SLOPE_RANGE * surface.xy;
  vec3 ground = toLinear(texture(uFloor, vUv.zw + slope * vMirrored.zw).rgb) * vTint;
#ifdef CAUSTICS
  vec3 focused = mix(sunlightAt(floorUnder(slope)), vec3(overhead(surface)), SKY_SHARE) - 1.0;
  // To first order, a slope turns the mirrored ray by twice itself.
  vec2 above = vMirrored.xy + 2.0 * vRay.y * slope;
  float mirror = schlick(dot(vRay.xz, slope) - vRay.y) * vGains.y;
#else
  vec3 focused = vec3(0.55 * overhead(surface) - 0.55);
  vec2 above = vMirrored.xy - 2.0 * slope;
  float mirror = vGains.w;
#endif
  emit(rippleMaterial(Ripple(ground, focused * vGains.x, slope, above, mirror, vGains.y, vGains.z)), 1.0);
#endif
}
