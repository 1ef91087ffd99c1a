// Doubles the wider glow with a tent filter, and mixes in this level's.
#include "passes/light_store.glsl"

uniform sampler2D uSource, uLevel;
in vec2 vUv;
out vec4 fragColor;

const float WIDER_SHARE = 0.72;  // Tuned: more gives a broad haze, and less a tight halo.

vec3 tap(sampler2D level, vec2 uv) { return loadLight(textureLod(level, uv, 0.0).rgb); }

void main() {
  vec2 reach = 0.75 / vec2(textureSize(uSource, 0)), across = vec2(reach.x, -reach.y);
  vec3 wider =
      tap(uSource, vUv + reach) + tap(uSource, vUv - reach) + tap(uSource, vUv + across) + tap(uSource, vUv - across);
  fragColor = vec4(storeLight(mix(tap(uLevel, vUv), 0.25 * wider, WIDER_SHARE)), 1.0);
}
