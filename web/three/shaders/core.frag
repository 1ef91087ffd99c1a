#include "./fragment.glsl"
#include "passes/bolt/core.frag"
#include "./glow.glsl"
