// For a model whose depth is all that is wanted: from the sun with SHADOW, and otherwise from the eye.
#include "passes/solid/model.glsl"

out float vValue;

void main() {
#ifdef SHADOW
  gl_Position = solids.toShadow * vec4(modelPoint(), 1.0);
  vValue = gl_Position.z * 0.5 + 0.5;
#else
  gl_Position = projected(modelPoint());
  vValue = 0.0;
#endif
}
