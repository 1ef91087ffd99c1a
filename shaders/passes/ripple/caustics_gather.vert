// Covers the part of the caustics that the picture shows.
#include "blocks/ripple.glsl"
#include "passes/strips.glsl"

out vec2 vUv;

void main() {
  vUv = mix(pond.shown.xy, pond.shown.zw, stripCorner());
  gl_Position = vec4(vUv * 2.0 - 1.0, 0.0, 1.0);
}
