// Noise from a texture of random values: one tap gives four independent channels, far cheaper than hashing.
uniform sampler2D uLattice;

// In [0, 1], constant for each whole `cell`.
vec4 random4(vec2 cell) { return texelFetch(uLattice, ivec2(floor(cell)) & 127, 0); }

// In [-1/2, 1/2], with creases along the lattice. For detail a few pixels wide.
vec4 grain4(vec2 p) { return textureLod(uLattice, p / 128.0, 0.0) - 0.5; }

// The same, smooth.
vec4 noise4(vec2 p) {
  vec2 cell = floor(p), f = p - cell;
  return grain4(cell + f * f * (3.0 - 2.0 * f) + 0.5);
}

// Turning each octave hides the lattice.
const mat2 OCTAVE = mat2(1.6, 1.2, -1.2, 1.6);

vec4 fractal4(vec2 p, int octaves) {
  vec4 sum = vec4(0.0);
  float weight = 1.0;
  for (int i = 0; i < octaves; i++, weight *= 0.5) {
    sum += weight * noise4(p);
    p = OCTAVE * p + 7.3;
  }
  return sum;
}
