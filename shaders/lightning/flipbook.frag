// The strip's texture: threads of plasma that wind about its middle. Each channel is a frame.
#include "lib/noise.glsl"

in vec2 vUv;
out vec4 fragColor;

void main() {
  float across = 2.0 * vUv.y - 1.0;
  vec4 frames = vec4(0.0);
  for (int i = 0; i < 8; i++) {
    vec2 p = vec2(vUv.x * 6.0, float(i) * 3.37 + 0.4);
    float path = 1.25 * fbm(p, vec2(6.0, 64.0), 4);
    float strength = smoothstep(-0.5, 0.5, perlin(p + vec2(0.5, 31.0), vec2(6.0, 64.0)));
    float apart = (across - path) * 17.0;
    frames += vec4(equal(ivec4(i / 2), ivec4(0, 1, 2, 3))) * strength / (1.0 + apart * apart);
  }
  fragColor = frames * (1.0 - smoothstep(0.5, 0.95, abs(across)));
}
