#include "lightning/capsule.glsl"

uniform vec4 uChannels;
uniform float uSpread;

void main() {
  float near = max(1.0 - distanceToSegment() / (uSpread * vShape.w), 0.0);
  fragColor = uChannels * (near * (0.7 + 0.3 * near) * sqrt(min(vBrightness, 1.0)));
}
