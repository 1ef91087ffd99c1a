// The square root of the wide glow around a bolt, in green.
#include "blocks/bolt.glsl"
#include "passes/bolt/capsule.glsl"

out vec4 fragColor;

void main() {
  float near = max(1.0 - distanceToSegment() / (bolt.glowSpread * vShape.w), 0.0);
  fragColor = vec4(0.0, bolt.glowLevel * near * (0.7 + 0.3 * near) * sqrt(min(vBrightness, 1.0)), 0.0, 0.0);
}
