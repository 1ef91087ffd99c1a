// Feeds the ripples' passes. The water is a sum of rings, each read from a map of one drop that the solver has made.
#include "export/common.glsl"
#include "passes/ripple/surface_map.glsl"
#define CAUSTICS
#define SHEER
#define main surfaceVertex
#include "passes/ripple/surface.vert"
#undef main

#define main surfaceFragment
#include "passes/ripple/surface.frag"
#undef main

#define main gatherCaustics
#define vUv causticUv
#define fragColor causticLight
#include "passes/ripple/caustics_gather.frag"
#undef main
#undef vUv
#undef fragColor

#ifdef SHADERTOY
#include "materials/water.glsl"
#define main paintAmbience
#define vUv ambienceUv
#define fragColor ambience
#include "art/ripple/ambience.frag"
#undef main
#undef vUv
#undef fragColor
#endif

EXPORT_OWN;
#include "export/flat.glsl"

UNIFORMS(Tuned) { float speed, rain, breeze; }
tuned;

const int RAINDROPS = 16;  // The most at once.
float now;
float margin;  // The scene's floor is that many times the picture's size.
vec2 corner, inView;

vec2 stripCorner() { return corner; }

vec4 uFloor(vec2 uv, float lod) { return vec4(behind(0.5 + (uv - 0.5) * vec2(margin, -margin)), 1.0); }

vec4 uCaustics(vec2 uv, float lod) {
  causticUv = uv;
  gatherCaustics();
  return causticLight;
}

#ifdef SHADERTOY
vec4 uAmbience(vec2 uv, float lod) {
  ambienceUv = fract(uv);
  paintAmbience();
  return ambience;
}

// The slope and the curvature of the 2D water's rings stand in for the map.
vec2 profileAt(float radius, float spent) {
  const float STEP = 0.002, STEEPNESS = 0.2, FINER = 1.6;  // Tuned to look like the solver's.
  float way = FINER * radius / DROP_REACH, age = min(1.6 * spent, 1.0), slope = ringAt(vec2(way, 0.0), age).x;
  return STEEPNESS * vec2(slope, (ringAt(vec2(way + STEP, 0.0), age).x - slope) * FINER / (STEP * DROP_REACH));
}
#else
uniform sampler2D uDrop;  // The slope and the curvature: outwards along u, and through its life along v.

vec2 profileAt(float radius, float spent) {
  return (textureLod(uDrop, vec2(radius / DROP_REACH, spent), 0.0).rg * 255.0 - 128.0) / 127.0 * DROP_RANGES;
}
#endif

// The slope and the curvature that a drop at `uv` in the picture leaves at a place.
vec3 ringFrom(vec2 uv, float seconds, vec2 place) {
  vec2 away = place - vec2(uv.x - 0.5, 0.5 - uv.y) * inView;
  float radius = length(away) + 1e-6, spent = seconds * tuned.speed / DROP_SECONDS;
  if (spent < 0.0 || spent > 1.0 || radius > DROP_REACH) return vec3(0.0);
  vec2 profile = profileAt(radius, spent) * min(3.0 - 3.0 * spent, 1.0) * min(5.0 - 5.0 * radius / DROP_REACH, 1.0);
  return vec3(away / radius * profile.x, profile.y);
}

// A few small waves, each at the speed that gravity and surface tension give it.
vec3 breezeAt(vec2 place) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 10; i++) {
    float bearing = 2.4 * float(i), k = (45.0 + 7.0 * float(i)) / inView.x;
    vec2 way = vec2(cos(bearing), sin(bearing));
    float angle = k * dot(way, place) - sqrt(9.81 * k + 7.3e-5 * k * k * k) * tuned.speed * now + bearing * bearing;
    sum += vec3(way * cos(angle), -k * sin(angle));
  }
  return 0.045 * tuned.breeze * sum;
}

vec4 surfaceAt(vec2 uv) {
  vec2 place = (uv - 0.5) * pond.extent;
  vec3 sum = tuned.breeze > 0.0 ? breezeAt(place) : vec3(0.0);
  for (int i = 0; i < TAPS; i++) {
    if (taps[i].w > 0.0) sum += taps[i].w * ringFrom(taps[i].xy, now - taps[i].z, place);
  }
  // Heavier rain than the loop can hold is thinned, so that every ring lives out its life.
  float life = DROP_SECONDS / tuned.speed, rate = min(tuned.rain * tuned.speed, float(RAINDROPS) / life);
  for (int i = 0; i < RAINDROPS && float(i) < rate * life; i++) {
    float count = floor(now * rate + 0.2) - float(i);
    sum += ringFrom(0.15 + 0.7 * hash2(ivec2(int(count), 3)), now - (count - 0.2) / rate, place);
  }
  float focalLength = pond.focus.x * pond.extent.x / POND_SLOPE_RANGE;
  return vec4(sum.xy / max(length(sum.xy), POND_SLOPE_RANGE), 0.0,
              clamp(sum.z * focalLength / POND_FOCUS_RANGE, -1.0, 1.0));
}

vec4 shade(vec2 uv, vec2 size, float time) {
  // The camera looks straight down, and the rectangle is as wide as the pond.
  float reach = length(camera.clipToRay[0].xyz);
  camera.clipToRay[1] = normalize(camera.clipToRay[1]) * reach * size.y / size.x;
  inView = 2.0 * camera.eye.y * reach * vec2(1.0, size.y / size.x);
  margin = pond.floorExtent.x / inView.x;
  pond.floorExtent = inView * margin;
  pond.net *= max(1.0 - 4.0 * tuned.breeze, 0.0);
  now = time;
  corner = uv * PATCHES;
  surfaceVertex();
  surfaceFragment();
  return vec4(fragColor.rgb, 1.0);
}
