// A coarse grid over the picture, carrying all that follows from the angle of view.
#include "blocks/camera.glsl"
#include "blocks/ripple.glsl"
#include "lib/optics.glsl"
#include "passes/strips.glsl"

out vec4 vUv;        // In the surface, then in the floor.
out vec4 vMirrored;  // The direction in the sky that still water shows; then what a unit slope adds to the floor's uv.
out vec3 vTint;      // With the light that the surface lets through.
out vec4 vGains;     // Of caustics, relief and glints; then the share that still water mirrors.
out vec3 vRay;

const vec2 PATCHES = vec2(2.0);

void main() {
  vec2 clip = stripCorner() / PATCHES * 2.0 - 1.0;
  vec3 ray = mat3(camera.clipToRay) * vec3(clip, 1.0);
  float range = camera.eye.y / -ray.y;
  vec2 place = (camera.eye + range * ray).xz;
  vUv = 0.5 + vec4(place / pond.extent, place / pond.floorExtent);
  vRay = normalize(ray);
  // The slant of the refracted ray lengthens its way to the floor.
  float slant = -1.0 / refract(vRay, vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX).y, mirror = schlick(-vRay.y);
  float entering = (1.0 - mirror) / (1.0 - WATER_REFLECTANCE);
  vMirrored = vec4(vRay.xz - camera.clipToRay[2].xz, pond.bend * slant / pond.floorExtent);
  vTint = pond.tint * entering;
  vGains = vec4(vec3(pond.caustics, pond.reflection, pond.glints) * entering, pond.reflection * mirror);
  gl_Position = vec4(clip, 0.0, 1.0) * range;
}
