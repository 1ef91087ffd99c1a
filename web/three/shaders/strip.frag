#include "./fragment.glsl"
#include "passes/bolt/strip.frag"
#include "./glow.glsl"
