// For each cell: its mean luminance, half its mean redness, and the share of its spots that have flashed three times.
#include "passes/guard/signals.glsl"

uniform sampler2D uSamples;
out vec4 fragColor;

void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  vec2 sum = vec2(0.0);
  for (int y = 0; y < CELL_SAMPLES.y; y++) {
    for (int x = 0; x < CELL_SAMPLES.x; x++) {
      sum += valuesOf(texelFetch(uSamples, cell * CELL_SAMPLES + ivec2(x, y), 0));
    }
  }
  float spent = 0.0;
  for (int i = 0; i < CELL_SPOTS.x * CELL_SPOTS.y; i++) {
    spent += float(isSpent(signalAt(cell * CELL_SPOTS + ivec2(i % CELL_SPOTS.x, i / CELL_SPOTS.x))));
  }
  fragColor = vec4(sum / float(CELL_SAMPLES.x * CELL_SAMPLES.y), spent / float(CELL_SPOTS.x * CELL_SPOTS.y), 1.0);
}
