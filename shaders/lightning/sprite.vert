#include "lib/sprite.glsl"

layout(location = 0) in vec4 aNode;  // w: 1 if reflected, 2 if under the pointer.
uniform mat4 uViewProjection;
uniform vec4 uExtent;  // As in prop.frag, then the cosine of the pitch it was traced at.
out vec4 vSprite;      // u, v, opacity, brightness.

void main() {
  vec2 uv = 0.5 + 0.5 * spriteCorner();
  bool reflected = aNode.w == 1.0;
  // The sprite stands upright through the foot and the node, so both stay in place from any angle.
  vec3 right = normalize(vec3(uViewProjection[0].x, 0.0, uViewProjection[2].x));
  float height = 1.0 + mix(-uExtent.y, uExtent.z, uv.y) / uExtent.w;
  vec3 corner = vec3(aNode.x, height * aNode.y, aNode.z) + right * (2.0 * uv.x - 1.0) * uExtent.x * aNode.y;
  if (reflected) corner.y = -corner.y;
  gl_Position = uViewProjection * vec4(corner, 1.0);
  vSprite = vec4(uv, reflected ? mix(0.6, 0.1, uv.y) : 1.0, aNode.w == 2.0 ? 1.4 : 1.0);
}
