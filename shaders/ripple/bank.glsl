#include "lib/value_noise.glsl"

// 0 in the middle of the brook's sandy channel, and about 1 where its stony banks begin. `p` is -1 to 1 over the floor.
float bankside(vec2 p) { return length(vec2(0.8 * p.x, 0.92 * p.y + 0.26 * p.x)) + 0.3 * noise4(p * 2.4 + 11.0).x; }
