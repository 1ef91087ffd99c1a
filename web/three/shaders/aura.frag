#include "./fragment.glsl"
#include "materials/bolt.glsl"
#include "passes/bolt/glow.glsl"

void shade() { emitGlow(auraMaterial(glowRoot() * glowRoot())); }

#include "./glow.glsl"
