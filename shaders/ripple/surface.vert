// A coarse grid over the picture, carrying all that varies slowly. Constants go along as flat varyings too: software
// renderers read those several times faster than uniforms.
#include "lib/strips.glsl"
#include "ripple/sky.glsl"

uniform vec2 uPatches;
uniform vec3 uEye;
uniform mat3 uClipToRay;
uniform vec2 uSurfaceExtent;
uniform vec2 uFloorExtent;
uniform vec2 uSunDrift;
uniform vec3 uTint;
uniform float uRefraction;
uniform float uSunlight;
uniform float uReflection;
uniform float uGlints;
out vec2 vUv;
out vec2 vFloorUv;
out vec3 vRay;
out vec2 vMirrored;    // The direction in the sky that still water shows.
flat out vec4 vBend;   // What a unit slope adds to the floor's uv, then to the surface's.
flat out vec2 vDrift;  // Of the sunlight on its way down, in the surface's uv.
flat out vec3 vTint;
flat out vec4 vGain;  // Caustics, reflection, glints, and how much still water mirrors.

void main() {
  vec2 clip = stripCorner() / uPatches * 2.0 - 1.0;
  vec3 ray = uClipToRay * vec3(clip, 1.0);
  float distance = uEye.y / -ray.y;
  vec2 place = (uEye + distance * ray).xz;
  vUv = 0.5 + place / uSurfaceExtent;
  vFloorUv = 0.5 + place / uFloorExtent;
  vRay = normalize(ray);
  vBend = uRefraction / vec4(uFloorExtent, uSurfaceExtent);
  vMirrored = vRay.xz - uClipToRay[2].xz;
  vDrift = uSunDrift / uSurfaceExtent;
  vTint = uTint;
  vGain = vec4(uSunlight, uReflection, uGlints, uReflection * reflectance(-uClipToRay[2].y));
  gl_Position = vec4(clip, 0.0, 1.0) * distance;
}
