// What the water mirrors. A direction is its horizontal offset from the one that still water mirrors at the middle of
// the picture, so the light keeps its place as the camera tilts. A sunlit white floor is about 1.
const vec2 SUN = vec2(-0.2, -0.27);

// Blue, then a bank of cloud towards the sun. `haze` brightens the cloud.
vec3 cloudySky(vec2 direction, float haze) {
  float sunward = dot(direction, vec2(-8.4, -11.2)), cloud = clamp(sunward - 2.5, 0.0, 1.0);
  vec3 sky = vec3(0.3, 0.6, 0.95) * max(1.0 + 0.6 * sunward, 0.0);
  return sky + cloud * cloud * (vec3(6.0, 8.7, 10.0) + haze);
}

float sunHaze(vec2 direction) { return 18.0 / (1.0 + 110.0 * dot(direction - SUN, direction - SUN)) - 1.5; }

float sunGlint(vec2 direction) {
  float near = 1.0 / (1.0 + 2200.0 * dot(direction - SUN, direction - SUN));
  return 10.0 * near * near;
}

// Schlick's approximation (1994).
float reflectance(float cosine) {
  float x = 1.0 - cosine, xx = x * x;
  return 0.0204 + 0.98 * xx * xx * x;
}
