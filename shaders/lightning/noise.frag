#include "lib/noise.glsl"

in vec2 vUv;
out vec4 fragColor;

void main() {
  fragColor = vec4(0.5 + 0.5 * vec2(fbm(vUv * 4.0, vec2(4.0), 4), perlin(vUv * 16.0, vec2(16.0))),
                   hash2(ivec2(gl_FragCoord.xy)).x, 1.0);
}
