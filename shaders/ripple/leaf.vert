// The first uCount instances are the shadows on the floor, the rest the leaves.
uniform vec4 uLeaves[24];  // Pairs: centre and radius; slope, angle and kind.
uniform int uCount;
uniform vec3 uEye;
uniform mat3 uClipToRay;
uniform vec2 uSurfaceExtent;
uniform vec2 uSunDrift;
uniform float uPixel;
uniform float uRefraction;
out vec2 vLocal;
out vec2 vUv;
flat out vec4 vLeaf;   // Slope, kind, and 1 for a shadow.
flat out vec2 vAxis;   // Along the midrib.
flat out vec2 vScale;  // A pixel, and the refraction of a unit slope, in radii.

void main() {
  int index = gl_InstanceID % uCount;
  vec4 place = uLeaves[2 * index], pose = uLeaves[2 * index + 1];
  float shadow = float(gl_InstanceID < uCount);
  vLeaf = vec4(pose.xyw, shadow);
  vAxis = vec2(cos(pose.z), sin(pose.z));
  vScale = vec2(uPixel, uRefraction) / place.w;
  vLocal = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * vec2(1.25, 0.72) - vec2(0.15, 0.0);
  vec2 offset = mat2(vAxis.xy, -vAxis.y, vAxis.x) * vLocal * place.w;
  vec3 point = place.xyz + vec3(offset.x, dot(offset, pose.xy), offset.y);
  point.xz += shadow * uSunDrift;
  point.y *= 1.0 - shadow;
  vUv = 0.5 + point.xz / uSurfaceExtent;
  vec3 clip = inverse(uClipToRay) * (point - uEye);
  gl_Position = vec4(clip.xy, 0.0, clip.z);
}
