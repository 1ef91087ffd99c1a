#include "lightning/lamps.glsl"

layout(location = 0) in vec3 aNode;
layout(location = 1) in vec3 aCorner;  // Across and up, 0 to 1; then 1 if reflected, 2 if under the pointer.
uniform mat4 uViewProjection;
uniform vec3 uColor;
uniform vec4 uExtent;  // As in prop.frag, then the cosine of the pitch it was traced at.
out vec3 vSprite;      // u, v, opacity.
out vec4 vLight;       // The cast light, and the embers' brightness.

void main() {
  bool reflected = aCorner.z == 1.0;
  // The sprite stands upright through the foot and the node, so both stay in place from any angle.
  vec3 right = normalize(vec3(uViewProjection[0].x, 0.0, uViewProjection[2].x));
  float height = 1.0 + mix(-uExtent.y, uExtent.z, aCorner.y) / uExtent.w;
  vec3 corner = vec3(aNode.x, height * aNode.y, aNode.z) + right * (2.0 * aCorner.x - 1.0) * uExtent.x * aNode.y;
  if (reflected) corner.y = -corner.y;
  gl_Position = uViewProjection * vec4(corner, 1.0);
  vSprite = vec3(aCorner.xy, reflected ? mix(0.6, 0.08, aCorner.y) : 1.0);
  vLight = vec4(sqrt(uColor * (0.5 + 5.0 * min(lampLight(aNode, 20.0), 1.0))), aCorner.z == 2.0 ? 1.5 : 1.0);
}
