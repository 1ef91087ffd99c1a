// A leaf for each instance, or with SHADOW its shadow on the floor.
uniform vec4 uLeaves[24];  // Pairs: centre and radius; slope, angle and kind.

uniform vec3 uEye;
uniform mat3 uClipToRay;
uniform vec2 uSurfaceExtent;
uniform vec2 uSunDrift;
uniform float uPixel;
uniform float uRefraction;
out vec2 vLocal;
out vec2 vUv;
flat out vec3 vLeaf;   // Slope and kind.
flat out vec2 vAxis;   // Along the midrib.
flat out vec2 vScale;  // A pixel, and the refraction of a unit slope, in radii.

void main() {
  vec4 place = uLeaves[2 * gl_InstanceID], pose = uLeaves[2 * gl_InstanceID + 1];

  vLeaf = pose.xyw;
  vAxis = vec2(cos(pose.z), sin(pose.z));
  vScale = vec2(uPixel, uRefraction) / place.w;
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
  point += vec3(uSunDrift.x, -point.y, uSunDrift.y);
#endif
  vUv = 0.5 + point.xz / uSurfaceExtent;
  vec3 clip = inverse(uClipToRay) * (point - uEye);
  gl_Position = vec4(clip.xy, 0.0, clip.z);
}
