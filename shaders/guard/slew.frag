// Moves the frame last shown towards the one just drawn, by at most uStep of luminance or of saturated red.
#include "lib/color.glsl"

uniform sampler2D uDrawn, uShown;
uniform float uStep, uFrame;
out vec4 fragColor;

float redness(vec3 linear) { return 1.6 * max(linear.r - linear.g - linear.b, 0.0); }

void main() {
  vec3 to = toLinear(texelFetch(uDrawn, ivec2(gl_FragCoord.xy), 0).rgb);
  vec3 from = toLinear(texelFetch(uShown, ivec2(gl_FragCoord.xy), 0).rgb);
  float change = max(abs(luminance(to - from)), abs(redness(to) - redness(from)));
  // On a fast screen a step can be less than eight bits hold. Dither that moves lets such steps add up.
  float noise = 0.98 * (gradientNoise(gl_FragCoord.xy + 5.588 * uFrame) - 0.5);
  fragColor = vec4(toDisplay(mix(from, to, min(uStep / max(change, 1e-6), 1.0))) + noise / 255.0, 1.0);
}
