// Walks back from each point of the floor to the place on the surface whose ray lands there.
#include "passes/ripple/surface_map.glsl"

in vec2 vUv;
out vec4 fragColor;

// Newton's step for source + bend * slope(source) = here, damped where rays cross.
vec2 closer(vec2 source) {
  vec4 surface = surfaceAt(source);
  return source + (vUv - source - pond.focus * surface.xy) / max(0.4 + 0.6 * spread(surface), 1.0);
}

void main() {
  float area = spread(surfaceAt(closer(closer(vUv))));
  // Past a focus three rays land on each point, and this finds only one.
  area = max(area, 0.3 * area);
  fragColor = vec4(CAUSTIC_SCALE * beam(area, 0.22 + 0.45 * fwidth(area)));
}
