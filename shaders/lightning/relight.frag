#include "lightning/palette.glsl"

uniform sampler2D uStage;
uniform sampler2D uLight;
uniform vec3 uCast;
uniform vec3 uGlow;
in vec2 vUv;
out vec4 fragColor;

void main() {
  // The stage is dithered, which hides the steps of everything that it multiplies or is added to.
  vec4 stage = texelFetch(uStage, ivec2(gl_FragCoord.xy), 0);
  vec4 light = textureLod(uLight, vUv, 0.0);
  stage *= stage;
  light *= light;
  float received = 7.0 * light.r * stage.g;
  vec3 color = MOONLIGHT * stage.r + EMBER * stage.a + uCast * received + 0.25 * uCast.g * received * received +
               uGlow * max(light.a, light.b * stage.b);
  fragColor = vec4(sqrt(color), 1.0);
}
