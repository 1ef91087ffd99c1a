#include "materials/bolt.glsl"
#include "passes/output.glsl"

uniform sampler2D uFlipbook;
in vec4 vShape;  // u, v, unused, and half the width in pixels.
in float vBrightness;

void main() {
  float wisps = dot(texture(uFlipbook, vec2(vShape.x - bolt.scroll, vShape.y)), bolt.frames);
  emitGlow(stripMaterial(wisps, 1.0 - abs(2.0 * vShape.y - 1.0), vShape.w, vBrightness));
}
