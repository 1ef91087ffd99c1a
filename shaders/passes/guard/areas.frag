// Follows the area around each cell, and sets its gain. The lower rows follow luminance, and the upper ones redness.
#include "passes/guard/signals.glsl"

uniform sampler2D uCells;
out uvec4 bits;

const float STRIPED_SHARE = 0.33;  // Tuned: of an area's spots. Glitter stays under it.

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy), cells = guard.cells;
  // At the canvas's edges an area moves inwards, to keep its size.
  ivec2 span = min(ivec2(AREA_CELLS), cells), corner = clamp(at % cells - AREA_CELLS / 2, ivec2(0), cells - span);
  vec3 mean = vec3(0.0);
  for (int y = 0; y < span.y; y++) {
    for (int x = 0; x < span.x; x++) mean += texelFetch(uCells, corner + ivec2(x, y), 0).rgb;
  }
  mean /= float(span.x * span.y);

  Signal signal = nextSignal(at.y < cells.y ? mean.r : 2.0 * mean.g, COUNTED_CHANGE);
  // Stripes may swing from black to white.
  signal.gain = nextGain(signal.gain, max(unsafeSwing(signal), step(STRIPED_SHARE, mean.b)), guard.seconds);
  bits = packSignal(signal);
}
