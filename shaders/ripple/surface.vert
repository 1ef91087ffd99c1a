// A coarse grid over the picture, carrying all that varies slowly.
#include "lib/strips.glsl"

uniform vec2 uPatches;
uniform vec3 uEye;
uniform mat3 uClipToRay;
uniform vec2 uSurfaceExtent;
out vec2 vUv;
out vec3 vRay;
out float vLight;

void main() {
  vec2 clip = stripCorner() / uPatches * 2.0 - 1.0;
  vec3 ray = uClipToRay * vec3(clip, 1.0);
  float distance = uEye.y / -ray.y;
  vUv = 0.5 + (uEye + distance * ray).xz / uSurfaceExtent;
  vRay = normalize(ray);
  vec2 fromSun = clip - vec2(-0.25, 0.25);
  vLight = 1.22 - 0.13 * dot(fromSun, fromSun);
  gl_Position = vec4(clip, 0.0, 1.0) * distance;
}
