// How a target holds light: as it is in half floats, or else compressed into eight bits.
#include "lib/color.glsl"

// Far past white. It keeps one glint from filling the bloom, and a half float from overflowing.
const float BRIGHTEST_LIGHT = 48.0;

#ifdef FLOAT_TARGETS
vec3 storeLight(vec3 light) { return clamp(light, 0.0, BRIGHTEST_LIGHT); }
vec3 loadLight(vec3 texel) { return texel; }
#else
vec3 storeLight(vec3 light) { return compress(light); }
vec3 loadLight(vec3 texel) { return expand(texel); }
#endif
