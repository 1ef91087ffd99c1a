#pragma once
// Shallow water seen from above: a sunlit floor, and the sky that the surface mirrors. A sunlit white floor is about 1.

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
  vec2 above;    // The direction in the sky that is mirrored,
  float mirror;  // and the share of it.
  float relief;  // Gains.
  float glints;
};

// Blue, then a bank of cloud towards the sun.
vec3 pondSky(vec2 direction) {
  float sunward = dot(direction, SUN) * 41.7, cloud = clamp(sunward - 2.5, 0.0, 1.0);
  return BLUE_SKY * max(1.0 + 0.6 * sunward, 0.0) + CLOUD * (cloud * cloud);
}

vec3 rippleMaterial(Ripple water) {
  // Not physics: shading the slopes a little keeps faint rings legible over a busy floor.
  float relief = water.relief * dot(water.slope, vec2(0.8, 1.05));
  vec3 falling = max(1.0 + relief + water.focused * CAUSTIC, 0.0);
  vec2 offSun = water.above - SUN;
  float sun = 1.0 / (1.0 + SUN_SHARPNESS * dot(offSun, offSun));
  return water.ground * falling + pondSky(water.above) * water.mirror + SUN_GLINT * (sun * sun * water.glints);
}
