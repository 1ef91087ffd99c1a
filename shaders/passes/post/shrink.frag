// Halves the source with a soft filter (Bjørge, 2015). ABOVE_WHITE keeps only the light that a screen cannot show.
#include "passes/light_store.glsl"

uniform sampler2D uSource;
in vec2 vUv;
out vec4 fragColor;

vec3 tap(vec2 uv) {
  vec3 light = loadLight(textureLod(uSource, uv, 0.0).rgb);
#ifdef ABOVE_WHITE
  light *= max(1.0 - 1.0 / max(brightest(light), 1e-4), 0.0);
#endif
  return light;
}

void main() {
  vec2 texel = 1.0 / vec2(textureSize(uSource, 0)), across = vec2(texel.x, -texel.y);
  vec3 corners = tap(vUv + texel) + tap(vUv - texel) + tap(vUv + across) + tap(vUv - across);
  fragColor = vec4(storeLight(0.125 * corners + 0.5 * tap(vUv)), 1.0);
}
