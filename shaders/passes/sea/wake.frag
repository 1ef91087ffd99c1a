// Puts the wake's slopes beside the trail's foam and shadow, so that the sea reads all four with one tap.
#include "passes/sea/windows.glsl"

in vec2 vPlace;
out vec4 fragColor;

void main() { fragColor = vec4(0.0, 0.0, wakeAt(vPlace).xy * windowUv(2, vPlace).z / TRAIL_SLOPE_RANGE + LEVEL); }
