#include "water/world.glsl"

uniform vec3 uWorld;
uniform int uBackdrop;
out vec2 vPlace;
flat out vec3 vWorld;
flat out int vBackdrop;
flat out vec3 vZenith, vSky, vHorizon, vFar, vNear, vMist, vDepths;

// For each backdrop, in the order of the outputs.
const int PALETTES[28] = int[](0x3f78a8, 0xf0b49c, 0xffe2a0, 0x9a86b4, 0x1f4a5c, 0x6cc0b4, 0x246478,  //
                               0x060c26, 0x1c2c60, 0x5468a8, 0x2c3c78, 0x0a1630, 0x284c80, 0x102446,  //
                               0x3884b8, 0xb4d4d8, 0xffe4b0, 0xd89078, 0xa04c3c, 0xf4c080, 0xd07c48,  //
                               0x58d0e0, 0x2090bc, 0x14689c, 0x186c9c, 0x0c3c68, 0x14689c, 0x0c3464);

vec3 swatch(int index) { return rgb(PALETTES[7 * uBackdrop + index]); }

void main() {
  vec2 clip = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vPlace = clip * vec2(uWorld.x, 1.0);
  vWorld = uWorld;
  vBackdrop = uBackdrop;
  vZenith = swatch(0), vSky = swatch(1), vHorizon = swatch(2), vFar = swatch(3), vNear = swatch(4);
  vMist = swatch(5), vDepths = swatch(6);
  gl_Position = vec4(clip, 0.0, 1.0);
}
