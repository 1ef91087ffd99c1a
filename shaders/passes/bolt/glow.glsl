#include "blocks/bolt.glsl"
#include "passes/bolt/capsule.glsl"

// The square root of the wide glow around a bolt.
float glowRoot() {
  float near = max(1.0 - distanceToSegment() / (bolt.glowSpread * vShape.w), 0.0);
  return bolt.glowLevel * near * (0.7 + 0.3 * near) * sqrt(min(vBrightness, 1.0));
}
