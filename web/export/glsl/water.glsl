// Feeds the 2D water's passes as src/effects/water does. HAZE and GLASS are its other materials.
#include "export/common.glsl"
// A file is included once, whatever #if says, so what the materials share comes first.
#include "materials/glass.glsl"
#include "passes/water/distortion.glsl"
#define EDGES
#define main shapeVertex
#include "passes/water/shape.vert"
#undef main

#define main shapeFragment
#if defined(HAZE)
#include "passes/water/haze.frag"
#elif defined(GLASS)
#include "passes/water/glass.frag"
#else
#include "passes/water/water.frag"
#endif
#undef main

#define main readNoise
#define vUv noiseUv
#define fragColor noiseRead
#include "passes/water/offsets.frag"
#undef main
#undef vUv
#undef fragColor

EXPORT_OWN;
#include "export/flat.glsl"

UNIFORMS(Tuned) { float level, period, scale, flow, waves, rings; }
tuned;

const float TURN = 6.2831853;
float now;

vec2 gridPlace(vec2 low, vec2 high) { return vUv; }

vec4 uBehind(vec2 uv, float lod) { return vec4(behind(uv), 1.0); }

#if defined(SHADERTOY) && defined(GLASS)
vec4 uPattern(vec2 uv, float lod) { return vec4(valueNoise(14.0 * uv), 0.0, 1.0); }
#elif defined(SHADERTOY)
vec4 uPerlin(vec2 uv, float lod) { return vec4(0.05 + 0.6 * valueNoise(5.0 * uv).x + 0.3 * valueNoise(11.0 * uv).y); }
#endif

#ifndef GLASS
vec4 uPattern(vec2 uv, float lod) {
  noiseUv = uv;
  readNoise();
  return noiseRead;
}
#endif

// Three waves along the surface, as a share of the height times 128.
vec4 uWaterline(vec2 uv, float lod) {
  vec3 phases = vec3(5.3, 11.9, 27.0) * pool.aspect * (2.0 * uv.x - 1.0) - vec3(1.1, -1.7, 2.6) * now;
  return vec4(64.0 * tuned.waves * dot(vec3(0.008, 0.005, 0.002), sin(phases)));
}

vec4 shade(vec2 uv, vec2 size, float time) {
  float drift = fract(time * tuned.flow), swing = sin(3.0 * time / tuned.period);
  now = time;
  vUv = uv;
  pool.corners.w = tuned.level;
  pool.aspect = size.x / size.y;
  pool.pixel = 1.0 / size.y;
  pool.tiling = vec4(pool.tiling.xy * EXPORTED_SCALE / tuned.scale, 0.0, 0.0);
#if defined(GLASS)
  pool.tiling.w = -drift;
#elif defined(HAZE)
  pool.shifts = vec4(0.0, -drift, 0.4, -2.0 * drift);
#else
  pool.shifts = vec4(swing, 0.0, 0.0, swing) - drift;
  pool.wavelets = mod(2.2 * time, TURN);
#endif
  pool.shaftPhases = fract(vec3(0.5, -0.8, 1.1) * time / TURN);
#ifdef RINGS
  rings.count = 0;
  for (int i = 0; i < TAPS; i++) {
    float age = time - taps[i].z;
    if (taps[i].w <= 0.0 || age < 0.0 || age >= RING_SECONDS) continue;
    rings.sources[rings.count] = vec4((2.0 * taps[i].xy - 1.0) * vec2(pool.aspect, 1.0), 1.0, tuned.rings * taps[i].w);
    rings.ages[rings.count] = vec4(age);
    rings.count++;
  }
#endif
  shapeVertex();
  shapeFragment();
  bool dry = uv.x < pool.corners.x || uv.y < pool.corners.y || uv.x > pool.corners.z;
#if defined(HAZE) || defined(GLASS)
  dry = dry || uv.y > tuned.level;
#endif
  return vec4(dry ? behind(uv) : fragColor.rgb, 1.0);
}
