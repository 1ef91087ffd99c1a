// Sunlight in the water: the caustics summed along each ray, and specks that drift in it.
#include "lib/hash.glsl"
#include "passes/ground.glsl"
#include "passes/output.glsl"

in vec2 vUv;

const int STEPS = 10;
const float STRIDE = 0.9;  // Metres.

// Plankton on a shell at some range, at most one to a cell of the world.
float specks(vec3 ray, float range) {
  const float CELL = 0.45, RADIUS = 0.0035;  // Metres.
  vec3 place = (camera.eye + ray * range + vec3(world.origin - 0.02 * world.drift, 0.0).xzy) / CELL,
       cell = floor(place);
  vec2 random = hash2(ivec2(cell.xz) + 977 * int(cell.y));
  vec3 apart = (cell + 0.2 + 0.6 * vec3(random, fract(61.0 * random.x)) - place) * CELL;
  float radius = max(RADIUS, range * camera.pixelAngle), depth = dot(apart, ray);
  return max(1.0 - length(apart - ray * depth) / (1.5 * radius), 0.0) * max(1.0 - abs(depth) / (0.2 * CELL), 0.0) *
         RADIUS / radius;
}

void main() {
  vec3 ray = normalize(mat3(camera.clipToRay) * vec3(vUv * 2.0 - 1.0, 1.0));
  float shafts = 0.0, jitter = gradientNoise(gl_FragCoord.xy);
  for (int i = 0; i < STEPS; i++) {
    vec3 at = camera.eye + ray * (1.0 + (float(i) + jitter) * STRIDE);
    shafts += max(focusAt(sunEntry(at.xz, -at.y), 4.0) - 0.9, 0.0) * clamp(-at.y, 0.0, 1.0) * exp(0.1 * min(at.y, 0.0));
  }
  float motes =
      (specks(ray, 0.9) + specks(ray, 1.6) + specks(ray, 2.6)) * clamp(-2.0 * (camera.eye.y + ray.y), 0.0, 1.0);
  vec3 sun = lights.sunlight * max(lights.toSun.y, 0.0) * exp(-world.extinction * 8.0);
  emitGlow(sun * shafts * world.caustics * (0.05 + 0.04 * dot(ray, lights.toSun)) + 0.5 * daylight() * motes);
}
