#include "passes/output.glsl"

uniform sampler2D uNoise;
in vec4 vCorner, vLight;
in vec3 vForm;

void main() {
  float inside = max(1.0 - dot(vCorner.xy, vCorner.xy), 0.0), age = vForm.y;
  // A wisp frays as it ages, and fades where it meets the water, so that no line shows there.
#ifdef LEAN
  vec2 pattern = textureLod(uNoise, vCorner.zw * 2.0, 0.0).ga;
#else
  vec2 pattern = vec2(texture(uNoise, vCorner.zw * 2.0).g, texture(uNoise, vCorner.zw * 6.0, -1.0).a);
#endif
  float wisp =
      smoothstep(0.0, 0.75, inside * (2.0 * pattern.x - 0.4) * (0.55 + 0.7 * pattern.y * pattern.y) - 0.1 * age);
  wisp *= smoothstep(-0.5, 0.3, vForm.z);
  emit(vLight.rgb, vLight.a * mix(inside, wisp, vForm.x));
}
