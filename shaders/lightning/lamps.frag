#include "lib/color.glsl"
#include "lightning/lamps.glsl"

uniform vec3 uEye;
uniform mat3 uClipToRay;
in vec2 vUv;
out vec4 fragColor;

void main() {
  vec3 ray = normalize(uClipToRay * vec3(2.0 * vUv - 1.0, 1.0));
  // The floor, the cloud, or between them the ring of stones.
  float toPlane = abs(ray.y < 0.0 ? uEye.y : CLOUD_HEIGHT - uEye.y) / max(abs(ray.y), 1e-3);
  float distance = min(toPlane, length(uEye) + 110.0);
  float sky = smoothstep(0.0, 0.3, ray.y);
  float light = lampLight(uEye + ray * distance, 19.0 + 34.0 * sky);
  fragColor = vec4(sqrt(0.5 * light) + (gradientNoise(gl_FragCoord.xy) - 0.5) / 255.0, 0.0, 0.0, 0.0);
}
