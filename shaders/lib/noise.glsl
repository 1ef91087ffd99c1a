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

// The hash of a lattice point, repeating every `period` cells. The half keeps mod() clear of rounding at multiples.
vec2 latticeHash(vec2 cell, vec2 period) { return hash2(ivec2(mod(cell + 0.5, period))); }

// Gradient noise (Perlin, 2002) in about [-1, 1], repeating every `period` cells. Meant for baking into textures.
float perlin(vec2 p, vec2 period) {
  vec2 cell = floor(p), f = p - cell;
  vec4 corners;
  for (int i = 0; i < 4; i++) {
    vec2 corner = vec2(i & 1, i >> 1);
    corners[i] = dot(latticeHash(cell + corner, period) * 2.0 - 1.0, f - corner);
  }
  vec2 w = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
  return 1.6 * mix(mix(corners.x, corners.y, w.x), mix(corners.z, corners.w, w.x), w.y);
}

float fbm(vec2 p, vec2 period, int octaves) {
  float sum = 0.0, scale = 1.0;
  for (int i = 0; i < octaves; i++, scale *= 2.0) sum += perlin(p * scale + 17.0 * float(i), period * scale) / scale;
  return sum * 0.6;
}
