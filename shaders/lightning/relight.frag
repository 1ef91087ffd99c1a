uniform sampler2D uStage;
uniform sampler2D uLight;
in vec2 vUv;
flat in vec3 vColor;
flat in vec2 vGains;
out vec4 fragColor;

// What the baked channels stand for, in linear light.
const vec3 MOONLIGHT = vec3(0.085, 0.14, 0.26);
const vec3 EMBER = vec3(1.15, 0.3, 0.02);

void main() {
  // The stage is dithered, which hides the steps of everything that it multiplies or is added to.
  vec4 stage = texelFetch(uStage, ivec2(gl_FragCoord.xy), 0);
  vec2 light = textureLod(uLight, vUv, 0.0).rg;
  stage *= stage;
  light *= light * vGains;
  float received = 6.0 * light.r * stage.g;
  // Bright light washes out towards white, and what is dry reflects less of the glow.
  vec3 color = MOONLIGHT * (stage.r + 0.35 * received * received) + (EMBER + vec3(0.0, 0.35, 0.0) * stage.b) * stage.b +
               vColor * (received + light.g * stage.a);
  fragColor = vec4(sqrt(color), 1.0);
}
