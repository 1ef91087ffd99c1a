#define FILMIC
#include <logdepthbuf_pars_fragment>
#include "./fragment.glsl"
#include "./open_sea.glsl"
#include "passes/sea/surface.frag"
#undef main

void main() {
#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
#include <logdepthbuf_fragment>
  gl_FragDepth = min(gl_FragDepth, 0.999999);
#endif
  shade();
  // With multisampling, a pixel whose centre is over the horizon is shaded as if the sea lay behind the eye.
  if (gl_FragCoord.w <= 0.0) fragColor.rgb = skyAt(normalize(vToEye.xyz), 0.0);
  display();
  fog();
}
