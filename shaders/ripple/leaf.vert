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
  vLocal = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * vec2(1.2, 0.66) - vec2(0.15, 0.0);
  vec2 offset = mat2(vAxis.xy, -vAxis.y, vAxis.x) * vLocal * place.w;
  vec3 point = place.xyz + vec3(offset.x, dot(offset, pose.xy), offset.y);
#ifdef SHADOW
  point += vec3(uSunDrift.x, -point.y, uSunDrift.y);
#endif
  vUv = 0.5 + point.xz / uSurfaceExtent;
  vec3 clip = inverse(uClipToRay) * (point - uEye);
  gl_Position = vec4(clip.xy, 0.0, clip.z);
}
