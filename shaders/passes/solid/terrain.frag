// Sand, dark and glossy where the swash has been; forest behind the beach; bare rock on the steepest faces.
#include "materials/solid.glsl"
#include "passes/solid/finish.glsl"

in vec4 vPoint, vHaze;

const vec3 DARK_LEAVES = vec3(0.018, 0.05, 0.016), LIGHT_LEAVES = vec3(0.085, 0.125, 0.025),
           ROCK = vec3(0.2, 0.175, 0.145);
const float TREE_LINE = 1.6;  // Metres above the sea.
const float STEP = 2.0;       // Metres to a texel of the ground.

void main() {
  vec3 point = vPoint.xyz, view = normalize(camera.eye - point);
  vec2 place = point.xz, uv = (place + world.origin) / 80.0;
  float height = groundAt(place), lod = log2(distance(point, camera.eye) * camera.pixelAngle) + 0.5;
  vec3 normal =
      normalize(vec3(height - groundAt(place + vec2(STEP, 0.0)), STEP, height - groundAt(place + vec2(0.0, STEP))));
  vec4 broad = texture(uNoise, uv / 4.0), crowns = texture(uNoise, uv, -1.0);
  float sunward = texture(uNoise, uv + lights.toSun.xz * 0.012, -1.0).b;

  float forest = smoothstep(-0.1, 0.1, height - TREE_LINE + 1.2 * (crowns.b - 0.5) + broad.g - 0.5);
  float rock = smoothstep(0.42, 0.5, 1.0 - normal.y + 0.45 * (crowns.g - 0.5) + 0.3 * (broad.g - 0.5));
  float wet = 1.0 - smoothstep(0.6, 1.1, (point.y + 0.1 * (crowns.g - 0.5)) / (0.12 + SWASH_HEIGHT * world.surf.w));
#ifdef LEAN
  vec3 sand = SAND, mirrored = vHaze.rgb;
  float twigs = 0.55;
#else
  vec3 sand = sandAt(place, 0.0, lod), mirrored = skyAt(reflect(-view, normal), 1.5);
  float twigs = texture(uNoise, uv.yx * 4.0).b;
#endif
  vec3 leaves =
      (0.3 + 1.3 * twigs) * mix(DARK_LEAVES, LIGHT_LEAVES, broad.b * crowns.g * 1.8) * (0.35 + 1.3 * crowns.b);
  vec3 albedo = mix(sand * mix(1.1, 0.5, wet), mix(leaves, ROCK * (0.6 + 0.7 * crowns.r), rock), forest);
  // Each crown is lit on its side towards the sun.
  vec3 canopy = normal + lights.toSun * (1.8 * forest * (crowns.b - sunward));
  vec3 around = lights.skylight * (0.6 + 0.4 * normal.y) + lampLight(point, normal, 0.05);
  vec3 light = solidMaterial(Finish(albedo, 1.2 * wet, 0.0, vec3(0.0)), canopy, view,
                             SolidLight(lights.toSun, lights.sunlight * vPoint.w, around, mirrored));
  if (isSeenUnderwater(point, 0.0)) light = bedAt(place, max(-point.y, 0.0), lod, 1.0);
  finish(light, point, 0.0, terrain.side, vHaze);
}
