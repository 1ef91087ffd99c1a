#include "passes/output.glsl"

in vec2 vCorner;
in vec3 vLight;

void main() {
  float cover = (1.0 - abs(vCorner.x)) * (1.0 - vCorner.y * vCorner.y);
#ifdef FLOAT_TARGETS
  emitGlow(vLight * cover);
#else
  emitGlow(vLight * cover * cover * 0.35);  // Eight bits add square roots, which overstates a faint light.
#endif
}
