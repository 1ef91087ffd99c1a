// Streaks in a box in front of the eye. The box wraps, and its drops stay fixed in the falling air.
#include "blocks/rain.glsl"
#include "lib/hash.glsl"
#include "passes/sprite.glsl"
#include "passes/world.glsl"

out vec2 vCorner;
out vec3 vLight;

const float SHUTTER = 0.045;  // Seconds.
const float NEAREST = 2.0;    // Metres; nearer drops are out of focus.

void main() {
  vec4 random = vec4(hash2(ivec2(spriteIndex(), 1)), hash2(ivec2(spriteIndex(), 2)));
  vec3 centre = camera.clipToRay[2].xyz * (0.5 * RAIN_BOX);
  vec3 place = (fract(random.xyz + rain.fallen - centre / RAIN_BOX) - 0.5) * RAIN_BOX + centre;
  vec4 head = camera.viewProjection * vec4(camera.eye + place, 1.0);
  vec4 tail = camera.viewProjection * vec4(camera.eye + place - rain.velocity * SHUTTER * (0.6 + random.w), 1.0);
  vCorner = spriteCorner();
  vLight = vec3(0.0);
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (min(head.w, tail.w) < NEAREST) return;

  vec2 along = normalize((head.xy / head.w - tail.xy / tail.w) * camera.size + 1e-4);
  float width = camera.size.y * (0.0007 + 0.005 / head.w), drawn = max(width, 1.0);
  vec4 end = vCorner.y < 0.0 ? tail : head;
  gl_Position = vec4(end.xyz / end.w + vec3(vec2(-along.y, along.x) * vCorner.x * 2.0 * drawn / camera.size, 0.0), 1.0);
  // A drop is a lens, so it shines most with a light behind it.
  vec3 ray = normalize(place), behind = lampLight(camera.eye, ray, 0.0);
  vec3 light = 0.16 * daylight() + 0.004 + 0.02 * behind + 0.5 * skyAt(ray, 4.0) * 0.3;
  float strength =
      (0.25 + 0.75 * random.w * random.w) * (width / drawn) * (1.0 - smoothstep(0.6, 1.0, head.w / RAIN_BOX));
  vLight = light * strength;
}
