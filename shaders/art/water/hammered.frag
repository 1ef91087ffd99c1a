// The normal map of hammered glass: a shallow dimple round each of a repeating set of points.
#include "lib/hash.glsl"

in vec2 vUv;
out vec4 fragColor;

void main() {
  const vec2 CELLS = vec2(9.0);
  vec2 p = vUv * CELLS;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(p) + vec2(i % 3, i / 3) - 1.0;
    vec2 away = cell + 0.15 + 0.7 * hash2(ivec2(cell + CELLS) % ivec2(CELLS)) - p;
    sum += vec3(away, 1.0) * exp(-14.0 * dot(away, away));
  }
  fragColor = vec4(0.5 + 0.5 * normalize(vec3(1.6 * sum.xy / sum.z, 1.0)), 1.0);
}
