// What the water mirrors. A direction is its horizontal offset from the one that still water mirrors at the middle of
// the picture, so the light keeps its place as the camera tilts. A sunlit white floor is about 1.
const vec2 SUN = vec2(-0.2, -0.27);

// Blue that brightens towards the sun, then a bank of cloud.
vec3 skyRadiance(vec2 direction) {
  float sunward = dot(direction, vec2(-8.4, -11.2)), cloud = clamp(sunward - 2.5, 0.0, 1.0);
  float haze = 1.0 / (1.0 + 110.0 * dot(direction - SUN, direction - SUN));
  return vec3(0.3, 0.6, 0.95) * max(1.0 + 0.6 * sunward, 0.0) + cloud * cloud * (vec3(4.5, 7.2, 8.6) + 18.0 * haze);
}

float sunGlint(vec2 direction) {
  float near = 1.0 / (1.0 + 2200.0 * dot(direction - SUN, direction - SUN));
  return near * near;
}

// Schlick's approximation (1994).
float reflectance(float cosine) {
  float x = 1.0 - cosine, xx = x * x;
  return 0.0204 + 0.98 * xx * xx * x;
}
