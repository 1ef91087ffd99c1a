#include "lib/color.glsl"
#include "lightning/lamps.glsl"

uniform vec3 uEye;
uniform mat3 uClipToRay;
in vec2 vUv;
out vec4 fragColor;

void main() {
  vec3 ray = normalize(uClipToRay * vec3(2.0 * vUv - 1.0, 1.0));
  // The floor or the cloud; between them, the middle of the stage, where the props stand.
  float toPlane = abs(ray.y < 0.0 ? uEye.y : CLOUD_HEIGHT - uEye.y) / max(abs(ray.y), 1e-3);
  float sky = smoothstep(0.0, 0.3, ray.y);
  float distance = min(toPlane, length(uEye) + 12.0 + 80.0 * sky);
  float light = lampLight(uEye + ray * distance, 19.0 + 34.0 * sky);
  fragColor = vec4(sqrt(0.5 * light) + (gradientNoise(gl_FragCoord.xy) - 0.5) / 255.0, 0.0, 0.0, 0.0);
}
