#include "water/shapes.glsl"
#include "water/world.glsl"

layout(location = 0) in vec2 aCorner;
layout(location = 1) in vec4 aPlace;  // x, y, size, angle.
layout(location = 2) in vec4 aShape;  // Shape, phase, variety, facing.
layout(location = 3) in vec4 aColor;
uniform vec3 uWorld;
uniform int uBackdrop;
out vec2 vLocal;
flat out ivec2 vKind;  // Shape and backdrop.
flat out vec4 vState;  // Phase, variety, pixels to a unit, and the side that the sun is on.
flat out vec4 vColor;

// The corners of each shape's box.
const vec4 BOXES[19] = vec4[](vec4(-0.26, -0.1, 0.26, 1.02), vec4(-1.2, -0.3, 1.2, 1.1), vec4(-0.3, -0.05, 0.3, 1.02),
                              vec4(-0.7, -0.05, 0.7, 1.05), vec4(-0.9, 0.0, 0.9, 1.1), vec4(-0.11, 0.0, 0.11, 1.02),
                              vec4(-0.125, 0.0, 0.125, 1.04), vec4(-1.2, -8.0, 2.9, 2.0), vec4(-1.0, -0.06, 1.0, 0.26),
                              vec4(-1.1, -0.7, 1.1, 0.9), vec4(-1.05, -1.9, 1.05, 1.05), vec4(-1.1, -0.2, 1.6, 1.1),
                              vec4(-1.2, -0.8, 1.3, 1.4), vec4(-1.05, -0.5, 1.05, 0.55), vec4(-0.7, -2.2, 0.7, 0.7),
                              vec4(-1.05, -0.45, 1.0, 0.3), vec4(-1.3, -1.3, 1.3, 1.3), vec4(-1.2, -1.2, 1.2, 1.2),
                              vec4(-1.0, -1.0, 1.0, 1.0));

void main() {
  int shape = int(aShape.x);
  vLocal = mix(BOXES[shape].xy, BOXES[shape].zw, aCorner);
  vec2 turn = vec2(cos(aPlace.w), sin(aPlace.w));
  vec2 place = aPlace.xy + mat2(turn, -turn.y, turn.x) * (vLocal * vec2(aShape.w, 1.0) * aPlace.z);
  if (shape <= KELP) place.y += ground(aPlace.x, uWorld, uBackdrop);
  vKind = ivec2(shape, uBackdrop);
  vState = vec4(aShape.yz, aPlace.z / uWorld.z, aPlace.x < -0.19 * uWorld.x ? 1.0 : -1.0);
  vColor = aColor;
  gl_Position = vec4(place.x / uWorld.x, place.y, 0.0, 1.0);
}
