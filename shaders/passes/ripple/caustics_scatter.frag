#include "passes/ripple/surface_map.glsl"

in float vSpread;
out vec4 fragColor;

void main() { fragColor = vec4(CAUSTIC_SCALE * beam(vSpread, 0.12)); }
