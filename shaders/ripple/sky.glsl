// What the water mirrors. A direction is its horizontal offset from the one that still water mirrors at the middle of
// the picture, so the light keeps its place as the camera tilts. A sunlit white floor is about 1.
const vec3 BLUE_SKY = vec3(0.1, 0.4, 0.8);
const vec2 SUN = vec2(-0.2, -0.27);

// Positive in the part of the sky that holds more than blue.
float sunward(vec2 direction) { return dot(direction, vec2(-0.6, -0.8)) - 0.15; }

// A bank of cloud and the haze round the sun, then the sun itself.
vec3 brightSky(vec2 direction, out vec3 sun) {
  float side = sunward(direction);
  vec2 near = min(14.0 * side, 1.0) / (1.0 + vec2(110.0, 1400.0) * dot(direction - SUN, direction - SUN));
  float cloud = clamp(14.0 * side - 0.4 + 0.17 * sin(dot(direction, vec2(40.0, -30.0))), 0.0, 1.0);
  sun = near.y * near.y * vec3(7.0, 6.4, 5.2);
  return cloud * cloud * vec3(6.0, 8.6, 10.0) + 22.0 * near.x * near.x;
}

// Schlick's approximation (1994).
float reflectance(float cosine) {
  float x = 1.0 - cosine, xx = x * x;
  return 0.0204 + 0.98 * xx * xx * x;
}
