// Follows single samples. Moving stripes leave the mean of an area still, but make every spot in it flash.
#include "passes/guard/signals.glsl"

uniform sampler2D uSamples;
out uvec4 signal;

const float STARK_CHANGE = 0.45;  // Tuned: ripples and waves seldom swing a spot this far, and bold stripes do.

void main() {
  vec2 values = valuesOf(texelFetch(uSamples, ivec2(gl_FragCoord.xy) * CELL_SAMPLES / CELL_SPOTS + 1, 0));
  signal = packSignal(nextSignal(max(values.x, values.y), STARK_CHANGE));
}
