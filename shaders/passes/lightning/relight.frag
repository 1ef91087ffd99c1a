#include "materials/stage.glsl"
#include "passes/output.glsl"

// Both hold square roots. The stage is dithered, which hides the steps of all that it multiplies or is added to.
uniform sampler2D uStage, uLampMap;
in vec2 vUv;

void main() {
  vec4 surface = texture(uStage, vUv);
  vec2 light = texture(uLampMap, vUv).rg;
  emit(stageMaterial(surface * surface, light.r * light.r, light.g * light.g), 1.0);
}
