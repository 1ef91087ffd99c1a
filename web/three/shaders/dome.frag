#define FILMIC
#include "./fragment.glsl"
#include "passes/sky/dome.frag"
#undef main

void main() {
  if (world.submerged == 1.0) discard;
  shade();
  display();
  fragColor.rgb = dither(fragColor.rgb, gl_FragCoord.xy);
  fog();
}
