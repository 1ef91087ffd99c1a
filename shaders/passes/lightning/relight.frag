#include "materials/stage.glsl"
#include "passes/output.glsl"

// Both hold square roots. The stage is dithered, which hides the steps of all that it multiplies or is added to.
uniform sampler2D uStage, uLampMap;
in vec2 vUv;

void main() {
  vec4 surface = texelFetch(uStage, ivec2(gl_FragCoord.xy), 0);
  vec2 light = textureLod(uLampMap, vUv, 0.0).rg;
  emit(stageMaterial(surface * surface, light.r * light.r, light.g * light.g), 1.0);
}
