// Puts the wake's slopes beside the trail's foam and shadow, so that the sea reads all four with one tap.
#include "ocean/wake.glsl"

in vec2 vPlace;
out vec4 color;

void main() { color = vec4(0.0, 0.0, wakeAt(vPlace).xy * windowUv(2, vPlace).z / 1.2 + 128.0 / 255.0); }
