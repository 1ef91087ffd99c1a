// The grab as it is, where no water covers it.
#include "passes/output.glsl"

uniform sampler2D uBehind;

void main() {
  vec4 behind = texelFetch(uBehind, ivec2(gl_FragCoord.xy), 0);
  emitPremultiplied(toLinear(behind.rgb), behind.a);
}
