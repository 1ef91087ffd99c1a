// The grab as it is, where no water covers it.
#include "passes/output.glsl"

uniform sampler2D uBehind;

void main() { emit(toLinear(texelFetch(uBehind, ivec2(gl_FragCoord.xy), 0).rgb), 1.0); }
