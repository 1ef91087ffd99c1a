#pragma once
// Shallow water seen from above: a sunlit floor, and the sky that the surface mirrors. A sunlit white floor is about 1.
#include "lib/color.glsl"

// A direction in the sky is its level offset from the one that still water mirrors at the middle of the picture, so
// the light keeps its place as the camera tilts. These are tuned for a bright day.
const vec2 SUN = vec2(-0.2, -0.27);
const vec3 BLUE_SKY = vec3(0.3, 0.6, 0.95), CLOUD = vec3(6.0, 8.7, 10.0), SUN_GLINT = vec3(11.0, 10.0, 8.0);
const float SUN_SHARPNESS = 2200.0;           // One over the square of the sun's blurred radius.
const vec3 CAUSTIC = vec3(0.95, 0.86, 0.76);  // Focused sunlight is warmer than the light that it replaces.

struct Ripple {
  vec3 ground;   // The floor's colour, through the water.
  vec3 focused;  // The sunlight on it, less that under still water.
  vec2 slope;
  vec2 above;     // The direction in the sky that is mirrored,
  vec3 mirrored;  // and the light that comes from there.
  float relief;   // Gains.
  float glints;
};

// Blue, then a bank of cloud towards the sun.
vec3 pondSky(vec2 direction) {
  float sunward = dot(direction, SUN) * 41.7, cloud = clamp(sunward - 2.5, 0.0, 1.0);
  return BLUE_SKY * max(1.0 + 0.6 * sunward, 0.0) + CLOUD * (cloud * cloud);
}

// The same through the edge of a wood. `foliage` and `cloud` are noise, 0 to 1.
vec3 woodedSky(vec2 direction, float foliage, float cloud) {
  const vec3 OPEN_SKY = vec3(0.5, 1.3, 2.6), LEAVES = vec3(0.05, 0.12, 0.04);
  float inWood = clamp(dot(direction, vec2(1.5, 1.3)), -0.5, 0.3);
  vec3 sky = pondSky(direction) + mix(OPEN_SKY, 0.45 * CLOUD, smoothstep(0.5, 0.9, cloud));
  return mix(sky, LEAVES, smoothstep(0.3, 0.56, foliage + inWood));
}

// Where sunlight is focused hardest it dazzles, whatever the floor's colour. Tuned.
vec3 sparkleOf(Ripple water) {
  vec3 dazzle = max(water.focused - 0.6, 0.0);
  return dazzle * dazzle * (water.ground + vec3(0.3, 0.22, 0.13));
}

vec3 rippleMaterial(Ripple water) {
  // Not physics: shading the slopes a little keeps faint rings legible over a busy floor.
  float relief = water.relief * dot(water.slope, vec2(0.8, 1.05));
  vec3 falling = max(1.0 + relief + water.focused * CAUSTIC, 0.0);
  vec2 offSun = water.above - SUN;
  float sun = 1.0 / (1.0 + SUN_SHARPNESS * dot(offSun, offSun));
  return water.ground * falling + water.mirrored + SUN_GLINT * (sun * sun * water.glints);
}

// Water with no floor, over a page: how it would change a grey one, as light and shade. Its colour is premultiplied.
vec4 bareMaterial(Ripple water) {
  const float GREY = 0.4;  // As displayed.
  const vec3 LIGHT = vec3(0.86, 0.95, 1.0), SHADE = vec3(0.0, 0.2, 0.4);
  water.ground = toLinear(vec3(GREY));
  float change = sqrt(luminance(rippleMaterial(water))) - GREY;
  float cover = min(change > 0.0 ? change / (1.0 - GREY) : -change / GREY, 0.9);
  return vec4(toLinear((change > 0.0 ? LIGHT : SHADE) * cover), cover);
}
