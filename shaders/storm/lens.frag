#include "lib/grab.glsl"

uniform vec3 uLight;
in vec2 vCorner;
flat in vec4 vDrop;
flat in vec3 vForm;
out vec4 fragColor;

void main() {
  vec2 p = vec2(vCorner.x * (1.0 + vForm.x * (vCorner.y + 0.4)), vCorner.y);
  p += 0.06 * sin(2.5 * p.yx + vForm.z);
  float r = dot(p, p);
  // A drop is a strong lens: it shows a wide view upside down. The camera is not focused on it, hence the four taps.
  vec2 uv = mix(vDrop.xy, vec2(0.5, 0.55), 0.3) - p * (0.6 + 0.6 * r) * (vDrop.zw * 5.0 + 0.06);
  vec3 seen = 0.25 * (grab(uv + vec2(0.004, 0.008)) + grab(uv - vec2(0.004, 0.008)) + grab(uv + vec2(0.005, -0.007)) +
                      grab(uv - vec2(0.005, -0.007)));
  vec2 fromGlint = p - vec2(-0.3, 0.45);
  vec3 color = seen * (1.12 - 0.5 * r * r) +
               uLight * (0.9 / (1.0 + 70.0 * dot(fromGlint, fromGlint)) + 0.35 * r * max(-p.y, 0.0));
  fragColor = vec4(color, 1.0) * (1.0 - smoothstep(0.6, 1.0, r)) * vForm.y * 0.9;
}
