#include <fog_pars_vertex>
#include "./depth.glsl"
#define main shape
#include "passes/sky/dome.vert"
#undef main

const float FOG_HEIGHT = 25.0;  // Metres. The sky shows through a layer of the scene's fog this thick.

void main() {
  shape();
  gl_Position.z = FAR * gl_Position.w;
#ifdef USE_FOG
  vFogDepth = FOG_HEIGHT * length(modelViewMatrix[0].xyz) / max(vRay.y, 1e-3);
#endif
}
