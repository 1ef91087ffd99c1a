// A sheet of sunlight, bent by the smallest cascade, where it lands on the seabed. It overhangs so that the map tiles.
#include "passes/sea/windows.glsl"

layout(location = 0) in vec2 aGrid;
uniform sampler2D uSource;
out vec2 vEntry;  // In the map's texels.

const float CELLS = 64.0, OVERHANG = 4.0, TEXELS = 256.0;

void main() {
  vec2 uv = (aGrid - OVERHANG) / CELLS;
  vEntry = uv * TEXELS;
  gl_Position = vec4((uv + (textureLod(uSource, uv, 1.5).xy - LEVEL) * sea.causticBend) * 2.0 - 1.0, 0.0, 1.0);
}
