#include "lib/color.glsl"

uniform vec4 uLamps[48];  // From sim::FlashLimiter.
uniform int uLampCount;
uniform vec3 uEye;
uniform mat3 uClipToRay;
in vec2 vUv;
out vec4 fragColor;

const float CLOUD_HEIGHT = 150.0;

// The brightest lamp, never their sum: the flash limit rests on it. Each halves at `reach`.
float lampLight(vec3 point, float reach) {
  float light = 0.0;
  for (int i = 0; i < uLampCount; i++) {
    vec4 start = uLamps[2 * i], along = uLamps[2 * i + 1];
    vec3 to = start.xyz - point;
    to += along.xyz * clamp(-dot(to, along.xyz) * along.w, 0.0, 1.0);
    light = max(light, start.w / (reach * reach + dot(to, to)));
  }
  return light * reach * reach;
}

void main() {
  vec3 ray = normalize(uClipToRay * vec3(2.0 * vUv - 1.0, 1.0));
  // The floor or the cloud; between them, the middle of the stage, where the props stand.
  float toPlane = abs(ray.y < 0.0 ? uEye.y : CLOUD_HEIGHT - uEye.y) / max(abs(ray.y), 1e-3);
  float sky = smoothstep(0.0, 0.3, ray.y);
  float distance = min(toPlane, length(uEye) + 12.0 + 80.0 * sky);
  float light = lampLight(uEye + ray * distance, 21.0 + 32.0 * sky);
  fragColor = vec4(sqrt(0.5 * light) + (gradientNoise(gl_FragCoord.xy) - 0.5) / 255.0, 0.0, 0.0, 0.0);
}
