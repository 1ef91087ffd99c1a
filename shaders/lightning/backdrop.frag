#include "lib/color.glsl"

uniform float uTime;
in vec2 vUv;
out vec4 fragColor;

void main() {
  fragColor = vec4(dither(vec3(0.1, 0.3, 0.4) * (vUv.y + 0.5 + 0.2 * sin(uTime + 9.0 * vUv.x)), gl_FragCoord.xy), 1.0);
}
