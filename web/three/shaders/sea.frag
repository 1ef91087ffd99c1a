#define FILMIC
#include <logdepthbuf_pars_fragment>
#include "./fragment.glsl"
#include "./open_sea.glsl"
#include "passes/sea/surface.frag"
#undef main

// With multisampling, a pixel at the horizon is shaded far outside its triangle, or even behind the eye. So the sea's
// last pixel fades into the sky.
void meetSky() {
  const float FLAT_FROM = 24.0;  // Tiles. Nearer waves may rise to the eye's level.
  float range = length(vToEye.xyz), way = gl_FragCoord.w > 0.0 ? 1.0 : -1.0;
  float pixels = way * abs(vToEye.y) / (range * camera.pixelAngle);
  if (pixels > 1.7 || (way > 0.0 && range < FLAT_FROM * sea.tileScale)) return;
  vec3 sky = skyAt(-way * vToEye.xyz / range, 0.0);
  fragColor.rgb = pixels > 0.7 ? mix(sky, fragColor.rgb, pixels - 0.7) : sky;
}

void main() {
#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
#include <logdepthbuf_fragment>
  gl_FragDepth = min(gl_FragDepth, 0.999999);
#endif
  shade();
#if !defined(LEAN) || !defined(SHORT_WAVES)
  meetSky();
#endif
  display();
  fog();
}
