// Comes after a shipped stage that gives off light.
#undef main
#include <logdepthbuf_pars_fragment>

void main() {
#include <logdepthbuf_fragment>
  shade();
  display();
#ifdef USE_FOG
  // Fog takes light away from a glow and adds none of its own.
  vec3 clear = fragColor.rgb;
  fragColor.rgb = vec3(0.0);
  fog();
  vec3 added = fragColor.rgb;
  fragColor.rgb = clear;
  fog();
  fragColor.rgb -= added;
#endif
  fragColor.a = min(brightest(fragColor.rgb), 1.0);
}
