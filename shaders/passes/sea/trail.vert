#include "passes/sprite.glsl"

layout(location = 0) in vec3 aDisc;      // Centre and radius, in clip space.
layout(location = 1) in vec2 aStrength;  // Foam and shadow.
out vec2 vCorner;
out vec2 vStrength;

void main() {
  vCorner = spriteCorner();
  vStrength = aStrength;
  gl_Position = vec4(aDisc.xy + vCorner * aDisc.z, 0.0, 1.0);
}
