#include "ripple/surface_map.glsl"

in float vSpread;
out vec4 fragColor;

void main() { fragColor = vec4(0.25 * beam(vSpread, 0.12)); }
