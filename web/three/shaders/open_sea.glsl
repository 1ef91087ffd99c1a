// There is no island and no wake, which also frees their texture units.
#include "passes/ground.glsl"
#include "passes/sea/windows.glsl"
#define coastAt(place) vec2(FLOOR, 2.0 * SURF_REACH)
#define groundAt(place) FLOOR
#define wakeAt(place) vec3(0.0)
