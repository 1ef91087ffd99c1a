layout(location = 0) in vec3 aNode;
layout(location = 1) in vec3 aCorner;  // Across and up, 0 to 1; then 1 if reflected, 2 if under the pointer.
uniform mat4 uViewProjection;
uniform vec4 uExtent;  // As in prop.frag, then the cosine of the pitch it was traced at.
out vec4 vSprite;      // u, v, opacity, brightness.

void main() {
  bool reflected = aCorner.z == 1.0;
  // The sprite stands upright through the foot and the node, so both stay in place from any angle.
  vec3 right = normalize(vec3(uViewProjection[0].x, 0.0, uViewProjection[2].x));
  float height = 1.0 + mix(-uExtent.y, uExtent.z, aCorner.y) / uExtent.w;
  vec3 corner = vec3(aNode.x, height * aNode.y, aNode.z) + right * (2.0 * aCorner.x - 1.0) * uExtent.x * aNode.y;
  if (reflected) corner.y = -corner.y;
  gl_Position = uViewProjection * vec4(corner, 1.0);
  vSprite = vec4(aCorner.xy, reflected ? mix(0.6, 0.1, aCorner.y) : 1.0, aCorner.z == 2.0 ? 1.4 : 1.0);
}
