#include "passes/output.glsl"

uniform sampler2D uGrab;
in vec2 vCorner;
in vec4 vDrop;
in vec3 vForm;

const vec2 GLINT = vec2(-0.3, 0.45);  // Its place in the drop.

vec3 grab(vec2 uv) { return textureLod(uGrab, uv, 0.0).rgb; }

// The camera is not focused on its own lens.
vec3 blurred(vec2 uv) {
  const vec2 FIRST = vec2(0.004, 0.008), SECOND = vec2(0.005, -0.007);
  return min(decoded(0.25 * (grab(uv + FIRST) + grab(uv - FIRST) + grab(uv + SECOND) + grab(uv - SECOND))), 1.5);
}

void main() {
  vec2 p = vec2(vCorner.x * (1.0 + vForm.x * (vCorner.y + 0.4)), vCorner.y);
  p += 0.06 * sin(2.5 * p.yx + vForm.z);
  float r = dot(p, p);
  // A drop is a strong lens: it shows a wide view upside down. Its glint and lower rim catch the sky.
  vec3 seen = blurred(mix(vDrop.xy, vec2(0.5, 0.55), 0.3) - p * (0.6 + 0.6 * r) * (vDrop.zw * 5.0 + 0.06));
  vec3 sky = blurred(vec2(0.3, 0.8)) + blurred(vec2(0.7, 0.8));
  float glint = 1.0 / (1.0 + 70.0 * dot(p - GLINT, p - GLINT));
  emit(seen * (1.15 - 0.7 * r * r) + sky * (0.9 * glint * glint + 0.15 * r * max(-p.y, 0.0)),
       (1.0 - smoothstep(0.6, 1.0, r)) * vForm.y * 0.85);
}
