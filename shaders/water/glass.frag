#include "water/distortion.glsl"

void main() {
  vec2 normal = distortion();
  float inset = min(fromWalls(), vPool.w - vUv.y + step(1.0, vPool.w));
  float bevel = 1.0 - smoothstep(0.012, 0.012 + vFrame.y, inset);
  vec2 outward =
      step(vPool.zw - vUv, vec2(0.013 / vFrame.x, 0.013)) - step(vUv - vPool.xy, vec2(0.013 / vFrame.x, 0.013));
  normal = mix(normal, 0.3 * outward, bevel);
  vec3 color = grab(vUv + normal * vReach) * vTint;
  float facing = dot(normal, vec2(-1.2, 1.6));
  color += 0.07 * facing + 0.35 * smoothstep(0.45, 0.9, facing) + 0.12 * bevel + 0.3 * max(1.0 - 300.0 * inset, 0.0);
  fragColor = vec4(color, 1.0);
}
