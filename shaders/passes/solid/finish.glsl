// The last step for anything solid. OFFSCREEN draws the part above the water for it to mirror, when `side` is 1, or the
// part below for it to show, when `side` is -1. DIVE is for an eye that may be under water.
#include "passes/ground.glsl"
#include "passes/output.glsl"

// From the waterline, what is seen below the water's level is seen through it.
bool isSeenUnderwater(vec3 point, float level) {
#ifdef DIVE
  return world.submerged == 1.0 || point.y < level;
#else
  return false;
#endif
}

void finish(vec3 light, vec3 point, float level, float side, vec4 haze) {
  light = isSeenUnderwater(point, level) ? throughWater(light, point - camera.eye) : mix(light, haze.rgb, haze.a);
  float cover = 1.0;
#ifdef OFFSCREEN
  const float OVERLAP = 0.4;  // Metres: the real waterline is not level.
  if (side > 0.0 ? point.y < level : point.y > level + OVERLAP) discard;
  if (side < 0.0) {
    float path = 2.5 * max(level - point.y, 0.0) + 0.5;
    light *= exp(-world.extinction * path) * 0.6;
    cover = exp(-(0.06 + world.extinction.g) * path);
  }
#endif
#ifdef TEACHING
  light = vec3(0.0);
#endif
  emit(light, cover);
}
