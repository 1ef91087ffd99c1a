// The square root of the light that the lamps cast on what each pixel of the stage shows, in red.
#include "blocks/camera.glsl"
#include "blocks/lights.glsl"
#include "lib/color.glsl"
#include "lib/lamp.glsl"

in vec2 vUv;
out vec4 fragColor;

const float CLOUD_HEIGHT = 150.0;  // kCloudHeight in the arena.
const float CLOUD_REACH = 2.5;     // Times a lamp's own: clouds spread its light.

// The brightest lamp and not their sum, so that a long chain is no brighter than a short one.
float lampLight(vec3 point, float reach) {
  float light = 0.0;
  for (int i = 0; i < lights.lampCount; i++) {
    vec4 start = lights.lampStarts[i];
    light = max(light, start.w * lampFalloff(toLamp(point, start.xyz, lights.lampRuns[i]), reach));
  }
  return light;
}

void main() {
  vec3 ray = normalize(mat3(camera.clipToRay) * vec3(2.0 * vUv - 1.0, 1.0));
  // The floor or the cloud; between them, the middle of the stage, where the props stand.
  float toPlane = abs(ray.y < 0.0 ? camera.eye.y : CLOUD_HEIGHT - camera.eye.y) / max(abs(ray.y), 1e-3);
  float sky = smoothstep(0.0, 0.3, ray.y);
  float range = min(toPlane, length(camera.eye) + mix(12.0, 92.0, sky));
  float light = lampLight(camera.eye + ray * range, lights.lampReach * mix(1.0, CLOUD_REACH, sky));
  fragColor = vec4(dither(vec3(sqrt(0.5 * light)), gl_FragCoord.xy).r, 0.0, 0.0, 0.0);
}
