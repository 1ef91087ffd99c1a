// What a diver sees where there is nothing else: the seabed and the murk.
#include "passes/ground.glsl"
#include "passes/output.glsl"

in vec2 vUv;

const float FURTHEST = 150.0;  // Metres, past which no water is clear.

void main() {
  vec3 ray = normalize(mat3(camera.clipToRay) * vec3(vUv * 2.0 - 1.0, 1.0));
  if (world.submerged < 1.0 && ray.y > 0.0) discard;  // From the waterline, that is sky.
  float range = (camera.eye.y + world.depth) / max(-ray.y, 1e-4);
  vec3 light = murk(ray);
  if (range < FURTHEST) {
    float lod = log2(range * camera.pixelAngle * inversesqrt(max(-ray.y, 0.01)));
    light = throughWater(bedAt(camera.eye.xz + ray.xz * range, world.depth, lod, 1.0), ray * range);
  }
  emit(light, 1.0);
}
