// Puts the two reads of the noise side by side, in one tile, so that each pixel of the water needs only one.
#include "blocks/water.glsl"

uniform sampler2D uPerlin;
in vec2 vUv;
out vec4 fragColor;

void main() {
  fragColor = vec4(texture(uPerlin, vUv + pool.shifts.xy).r, texture(uPerlin, vUv + pool.shifts.zw).r, 0.0, 1.0);
}
