#include "passes/prelude.glsl"
// Blocks are plain structs here (web/three/blocks.ts).
#undef UNIFORMS
#define UNIFORMS(Name) uniform struct Name
