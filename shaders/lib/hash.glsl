// PCG2D (Jarzynski and Olano, 2020). Integer arithmetic gives the same pattern on every GPU.
vec2 hash2(ivec2 cell) {
  uvec2 v = uvec2(cell) * 1664525u + 1013904223u;
  for (int i = 0; i < 2; i++) {
    v.x += v.y * 1664525u;
    v.y += v.x * 1664525u;
    v ^= v >> 16u;
  }
  return vec2(v >> 8u) / 16777216.0;
}
