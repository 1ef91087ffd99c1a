// A leaf for each instance, or with SHADOW its shadow on the floor.
#include "blocks/camera.glsl"
#include "blocks/ripple.glsl"

out vec2 vLocal;
out vec2 vUv;
out vec3 vLeaf;   // Slope and kind.
out vec2 vAxis;   // Along the midrib.
out vec2 vScale;  // A pixel, and the refraction of a unit slope, in radii.

void main() {
  vec4 place = leaves.places[gl_InstanceID], pose = leaves.poses[gl_InstanceID];

  vLeaf = pose.xyw;
  vAxis = vec2(cos(pose.z), sin(pose.z));
  vScale = vec2(pond.pixel, pond.bend) / place.w;
  // A strip of three cells that narrows to the stalk and the tip.
  vec4 column = vec4(equal(ivec4(gl_VertexID >> 1), ivec4(0, 1, 2, 3)));
#ifdef SHADOW
  const vec4 WIDTHS = vec4(0.36, 0.66, 0.66, 0.4);
#else
  const vec4 WIDTHS = vec4(0.3, 0.66, 0.66, 0.22);
#endif
  vLocal = vec2(dot(column, vec4(-1.35, -0.65, 0.1, 1.05)), dot(column, WIDTHS) * float(2 * (gl_VertexID & 1) - 1));
  vec2 offset = mat2(vAxis.xy, -vAxis.y, vAxis.x) * vLocal * place.w;
  vec3 point = place.xyz + vec3(offset.x, dot(offset, pose.xy), offset.y);
#ifdef SHADOW
  point += vec3(pond.sunDrift.x, -point.y, pond.sunDrift.y);
#endif
  vUv = 0.5 + point.xz / pond.extent;
  vec3 clip = inverse(mat3(camera.clipToRay)) * (point - camera.eye);
  gl_Position = vec4(clip.xy, 0.0, clip.z);
}
