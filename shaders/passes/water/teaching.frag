// The noise, or the offsets after the guards: red to the right and green upwards.
#include "passes/water/distortion.glsl"

void main() {
  vec2 d = distortion(), offset = d * vReach / max(pool.magnitude, 1e-6);
  emit(toLinear(pool.view == 2 ? vec3(0.5 + d.x) : vec3(clamp(0.5 + 1.5 * offset, 0.0, 1.0), 0.5)), 1.0);
}
