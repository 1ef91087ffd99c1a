// For each corner of a cell, the least gain of the areas that touch it, as a factor for sRGB colour.
#include "passes/guard/signals.glsl"

out vec4 fragColor;

void main() {
  ivec2 first = ivec2(gl_FragCoord.xy) - AREA_CELLS / 2 - 1, cells = guard.cells;
  uint least = floatBitsToUint(1.0);  // Positive floats are in the order of their bits.
  for (int y = 0; y <= AREA_CELLS; y++) {
    for (int x = 0; x <= AREA_CELLS; x++) {
      ivec2 area = clamp(first + ivec2(x, y), ivec2(0), cells - 1);
      least = min(least, min(texelFetch(uSignals, area, 0).w, texelFetch(uSignals, area + ivec2(0, cells.y), 0).w));
    }
  }
  // Near black the sRGB curve is flatter than its exponent of 2.4, so a gamma of 2.1 errs on the dark side.
  // Fading changes a light page in simple proportion.
  fragColor = vec4(pow(uintBitsToFloat(least), guard.fades == 1 ? 1.0 : 1.0 / 2.1));
}
