#pragma once

// Two numbers in [0, 1): PCG2D (Jarzynski and Olano, 2020). Integer arithmetic gives the same on every GPU and CPU.
vec2 hash2(ivec2 cell) {
  const uint MULTIPLIER = 1664525u, INCREMENT = 1013904223u;
  uvec2 v = uvec2(cell) * MULTIPLIER + INCREMENT;
  for (int i = 0; i < 2; i++) {
    v.x += v.y * MULTIPLIER;
    v.y += v.x * MULTIPLIER;
    v ^= v >> 16u;
  }
  return vec2(v >> 8u) / 16777216.0;  // The top 24 bits, which a float holds exactly.
}
