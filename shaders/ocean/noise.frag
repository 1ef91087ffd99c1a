// Bakes uNoise.
#include "lib/noise.glsl"

in vec2 vUv;
out vec4 color;

// Distances to the nearest two of a jittered lattice's points (Worley, 1996).
vec2 cells(vec2 uv, float period) {
  vec2 p = uv * period, nearest = vec2(4.0);
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
    float away = distance(cell + latticeHash(cell, vec2(period)), p);
    nearest = vec2(min(nearest.x, away), clamp(away, nearest.x, nearest.y));
  }
  return nearest;
}

float billows(vec2 uv) { return 1.05 - 0.75 * cells(uv, 16.0).x - 0.4 * cells(uv, 40.0).x; }

void main() {
  float soft = fbm(vUv * 6.0, vec2(6.0), 5);
  // Lace is low along the walls between holes, where foam lasts longest.
  vec2 warped = vUv + 0.012 * vec2(perlin(vUv * 20.0, vec2(20.0)), perlin(vUv * 20.0 + 7.0, vec2(20.0))) + 0.03 * soft;
  vec2 large = cells(warped, 11.0), small = cells(warped, 29.0);
  float lace = 0.5 * (large.y - large.x) + 0.4 * (small.y - small.x) + 0.75 - 0.55 * large.x - 0.5 * small.x;
  // Alpha is blue moved on by a slice, so one tap interpolates a volume.
  color = vec4(lace * 0.95 - 0.02, 0.5 + 0.75 * soft, billows(vUv), billows(vUv + vec2(37.0, 17.0) / 256.0));
}
