// Comes before a shipped fragment stage, and leaves it as shade(), which puts linear light in fragColor.
#define luminance ownLuminance  // three has one too.
#include "passes/light_store.glsl"
#define storeLight(light) clamp(light, 0.0, BRIGHTEST_LIGHT)
#include <fog_pars_fragment>
#include "passes/output.glsl"

uniform vec4 uViewport;

#define gl_FragColor fragColor
#define gl_FragCoord (gl_FragCoord - vec4(uViewport.xy, 0.0, 0.0))
#define main shade

// The same steps as three's own materials end with.
void display() {
#ifndef TONE_MAPPING
  // Light that goes to a screen with no tone mapping gets the playground's curve. A render target's encoding is linear.
  if (linearToOutputTexel(vec4(0.5)).r > 0.6) {
    fragColor.rgb = toneMapped(fragColor.rgb);
    return;
  }
#endif
#include <tonemapping_fragment>
#include <colorspace_fragment>
}

void fog() {
#define vFogDepth abs(vFogDepth)  // See meetSky() in "./sea.frag".
#include <fog_fragment>
}
