// Streaks in a box in front of the eye. The box wraps, and its drops stay fixed in the falling air.
#include "lib/hash.glsl"
#include "lib/sprite.glsl"

uniform mat4 uViewProjection;
uniform vec3 uEye, uAhead, uVelocity, uLight;
uniform vec3 uFallen;  // In boxes.
uniform vec2 uSize;    // Pixels.
out vec2 vCorner;
flat out vec3 vLight;

const float BOX = 24.0;
const float SHUTTER = 0.045;  // Seconds.

void main() {
  int drop = gl_VertexID / 6;
  vec4 random = vec4(hash2(ivec2(drop, 1)), hash2(ivec2(drop, 2)));
  vec3 centre = uAhead * (0.5 * BOX);
  vec3 place = (fract(random.xyz + uFallen - centre / BOX) - 0.5) * BOX + centre;
  vec4 head = uViewProjection * vec4(uEye + place, 1.0);
  vec4 tail = uViewProjection * vec4(uEye + place - uVelocity * SHUTTER * (0.6 + random.w), 1.0);
  vCorner = spriteCorner();
  vLight = vec3(0.0);
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (min(head.w, tail.w) < 2.0) return;

  vec2 along = normalize((head.xy / head.w - tail.xy / tail.w) * uSize + 1e-4);
  float width = uSize.y * (0.0009 + 0.006 / head.w), drawn = max(width, 1.0);
  vec4 end = vCorner.y < 0.0 ? tail : head;
  gl_Position = vec4(end.xyz / end.w + vec3(vec2(-along.y, along.x) * vCorner.x * 2.0 * drawn / uSize, 0.0), 1.0);
  vLight = uLight * (0.25 + 0.75 * random.w * random.w) * (width / drawn) * (1.0 - smoothstep(0.6 * BOX, BOX, head.w));
}
