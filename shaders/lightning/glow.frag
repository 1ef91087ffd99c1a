#include "lightning/capsule.glsl"

uniform vec4 uChannels;
uniform float uSpread;

void main() {
  float near = max(1.0 - distanceToSegment() / (uSpread * vShape.w), 0.0);
  fragColor = uChannels * (near * (0.6 + 0.4 * near) * min(vBrightness, 1.0));
}
