#include "water/distortion.glsl"

uniform int uView;
flat in vec4 vSurface;

void main() {
  vec2 d = distortion();
  // Offsets are red to the right and green upwards, after the guards.
  vec2 offset = d * vReach / max(vSurface.z, 1e-6);
  fragColor = vec4(uView == 2 ? vec3(0.5 + d.x) : vec3(0.5 + 1.5 * offset, 0.5), 1.0);
}
