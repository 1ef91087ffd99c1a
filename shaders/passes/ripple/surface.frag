// CAUSTICS reads the light on the floor from their map, and DISPERSION reads it once for each colour.
// With SHEER still water may be invisible, and the floor transparent. BARE has no floor.
// LEVEL_WATER is for parts that no wave has reached.
#include "art/ripple/net.glsl"
#include "materials/ripple.glsl"
#include "passes/output.glsl"
#include "passes/ripple/surface_map.glsl"

uniform sampler2D uFloor, uCaustics;
in vec4 vUv, vMirrored, vGains;
in vec3 vTint, vRay;

const float RUFFLED = 300.0;   // Without sheen, water shines fully from a slope of one over the root of this.
const float SKY_TILES = 0.8;   // Tuned: the size of what is mirrored.
const float SKY_SHARE = 0.25;  // Of the light on the floor; the rest is the sun's.

vec3 sunlightAt(vec2 uv) {
#ifdef DISPERSION
  vec2 split = 0.008 * pond.sunDrift / pond.extent;  // Blue bends more than red.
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
#ifdef LEVEL_WATER
  const vec4 surface = vec4(0.0);
#else
  vec4 surface = surfaceAt(vUv.xy);
#endif
#ifdef TEACHING
  emit(toLinear(teachingView(surface)), 1.0);
#else
  vec2 slope = POND_SLOPE_RANGE * surface.xy;
#ifdef CAUSTICS
  vec3 focused = mix(sunlightAt(floorUnder(slope)), vec3(overhead(surface)), SKY_SHARE) - 1.0;
#ifndef BARE
  // Waves that pass shake the net.
  vec2 shaken = (vUv.zw - 0.5) * pond.floorExtent + slope * (pond.bend - pond.focus * pond.extent);
  focused += pond.net * netAt(shaken, pond.floorExtent);
#endif
  // To first order, a slope turns the mirrored ray by twice itself.
  vec2 above = vMirrored.xy + 2.0 * vRay.y * slope;
  float mirror = schlick(dot(vRay.xz, slope) - vRay.y) * vGains.y;
  vec2 overhang = texture(uAmbience, SKY_TILES * above, 0.5).gb;
  vec3 sky = mix(pondSky(above), woodedSky(above, overhang.x, overhang.y), pond.sheen);
#else
  vec3 focused = vec3(0.55 * overhead(surface) - 0.55);
  vec2 above = vMirrored.xy - 2.0 * slope;
  float mirror = vGains.w;
  vec3 sky = pondSky(above);
#endif
  Ripple water = Ripple(vec3(0.0), focused * vGains.x, slope, above, sky * mirror, vGains.y, vGains.z);
  float shine = min(RUFFLED * dot(slope, slope), 1.0), alpha = 1.0;
#ifndef BARE
  vec4 texel = texture(uFloor, vUv.zw + slope * vMirrored.zw);
  water.ground = toLinear(texel.rgb) * vTint;
#ifdef SHEER
  // Where the page shows through there is nothing to light.
  alpha = texel.a;
  shine = max(shine, pond.sheen) * alpha * alpha;
  water.focused *= alpha;
#else
  shine = 1.0;
#endif
#endif
  water.mirrored *= shine;
  water.glints *= shine;
#ifdef CAUSTICS
  water.mirrored += sparkleOf(water);
#endif
#ifdef BARE
  vec4 shown = bareMaterial(water);
  emitPremultiplied(shown.rgb, shown.a);
#else
  emitPremultiplied(rippleMaterial(water), alpha);
#endif
#endif
}
