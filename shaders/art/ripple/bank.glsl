#include "passes/value_noise.glsl"

// The channel is deeper, and so bluer, than the banks.
vec3 channelTint(float bank) {
  return exp(vec3(0.15, 0.0, -0.15) - vec3(2.1, 0.55, 0.0) * (1.0 - smoothstep(0.1, 1.2, bank)));
}

// 0 in the middle of the brook's sandy channel, and about 1 where its stony banks begin. `p` is -1 to 1 over the floor.
float bankside(vec2 p) { return length(vec2(0.8 * p.x, 0.92 * p.y + 0.26 * p.x)) + 0.3 * noise4(p * 2.4 + 11.0).x; }
