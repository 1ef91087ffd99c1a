#include "./depth.glsl"
#define main shape
#include "passes/fullscreen.vert"
#undef main

void main() {
  shape();
  gl_Position.z = FAR;
}
