#include "art/water/shapes.glsl"
#include "art/water/world.glsl"
#include "passes/sprite.glsl"

layout(location = 0) in vec4 aPlace;  // x, y, size, angle.
layout(location = 1) in vec4 aShape;  // Shape, phase, variety, facing.
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec4 aBox;
out vec2 vLocal;
out float vShape;
out vec4 vState;  // Phase, variety, pixels to a unit, and the side that the sun is on.
out vec4 vColor;

void main() {
  int shape = int(aShape.x);
  vLocal = mix(aBox.xy, aBox.zw, 0.5 + 0.5 * spriteCorner());
  vec2 turn = vec2(cos(aPlace.w), sin(aPlace.w));
  vec2 place = aPlace.xy + mat2(turn, -turn.y, turn.x) * (vLocal * vec2(aShape.w, 1.0) * aPlace.z);
  if (shape <= KELP) place.y += ground(aPlace.x, painting.world, painting.backdrop);
  vShape = aShape.x;
  vState = vec4(aShape.yz, aPlace.z / painting.world.z, aPlace.x < -0.19 * painting.world.x ? 1.0 : -1.0);
  vColor = aColor;
  gl_Position = vec4(place.x / painting.world.x, place.y, 0.0, 1.0);
}
