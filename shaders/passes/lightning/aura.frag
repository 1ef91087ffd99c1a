#include "materials/bolt.glsl"
#include "passes/output.glsl"

uniform sampler2D uLampMap;  // The square root of the glow, in green.
in vec2 vUv;

void main() {
  float root = texture(uLampMap, vUv).g;
  emitGlow(auraMaterial(root * root));
}
