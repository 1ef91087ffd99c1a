// Puts the picture on the canvas, stretching it if it was shaded smaller.
#include "blocks/post.glsl"
#include "passes/output.glsl"

uniform sampler2D uSource, uBloom;
in vec2 vUv;

void main() {
  fragColor = textureLod(uSource, vUv, 0.0);
#ifndef DIRECT
  vec3 light = loadLight(fragColor.rgb);
#ifdef BLOOM
  light += post.bloom * loadLight(textureLod(uBloom, vUv, 0.0).rgb);
#endif
  vec3 display = clamp(dither(toneMapped(light), gl_FragCoord.xy), 0.0, 1.0);
  // Premultiplied colour may not exceed its alpha, so a glow over nothing brings its own.
  fragColor = vec4(display, max(fragColor.a, brightest(display)));
#endif
}
