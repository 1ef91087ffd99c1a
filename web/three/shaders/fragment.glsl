// Comes before a shipped fragment stage, and leaves it as shade(), which puts linear light in fragColor.
#define luminance ownLuminance  // three has one too.
#include "passes/light_store.glsl"
#define storeLight(light) clamp(light, 0.0, BRIGHTEST_LIGHT)
#include <fog_pars_fragment>
#include "passes/output.glsl"

uniform bool uUnmapped;  // The light goes to a canvas, and the renderer has no tone mapping.
uniform vec4 uViewport;

#define gl_FragColor fragColor
#define gl_FragCoord (gl_FragCoord - vec4(uViewport.xy, 0.0, 0.0))
#define main shade

// The same steps as three's own materials end with.
void display() {
#ifndef TONE_MAPPING
  if (uUnmapped) {
    fragColor.rgb = toneMapped(fragColor.rgb);
    return;
  }
#endif
#include <tonemapping_fragment>
#include <colorspace_fragment>
}

void fog() {
#define vFogDepth abs(vFogDepth)  // See "./sea.frag".
#include <fog_fragment>
}
