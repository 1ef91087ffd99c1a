#include "lightning/capsule.glsl"

flat in vec4 vChannels;
flat in vec3 vStyle;  // The reach in core radii.

void main() {
  float near = max(1.0 - distanceToSegment() / (vStyle.x * vShape.w), 0.0);
  fragColor = vChannels * (near * (0.7 + 0.3 * near) * sqrt(min(vBrightness, 1.0)));
}
