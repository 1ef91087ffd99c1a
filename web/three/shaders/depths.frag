#define FILMIC
#undef USE_FOG
#include "./fragment.glsl"
#include "passes/sky/depths.frag"
#undef main

void main() {
  shade();
  display();
}
