#include "blocks/camera.glsl"
#include "blocks/lightning.glsl"
#include "passes/sprite.glsl"

layout(location = 0) in vec4 aNode;  // w: 1 if reflected, 2 if under the pointer.
out vec4 vSprite;                    // u, v, opacity, brightness.

void main() {
  vec2 uv = 0.5 + 0.5 * spriteCorner();
  bool reflected = aNode.w == 1.0;
  // The sprite stands upright through the foot and the node, so both stay in place from any angle.
  vec3 right = normalize(vec3(camera.viewProjection[0].x, 0.0, camera.viewProjection[2].x));
  float height = 1.0 + mix(-prop.extent.y, prop.extent.z, uv.y) / cos(prop.pitch);
  vec3 corner = vec3(aNode.x, height * aNode.y, aNode.z) + right * (2.0 * uv.x - 1.0) * prop.extent.x * aNode.y;
  if (reflected) corner.y = -corner.y;
  gl_Position = camera.viewProjection * vec4(corner, 1.0);
  vSprite = vec4(uv, reflected ? mix(0.6, 0.1, uv.y) : 1.0, aNode.w == 2.0 ? 1.4 : 1.0);
}
