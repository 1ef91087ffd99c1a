#include "materials/glass.glsl"
#include "passes/water/distortion.glsl"

const float BEVEL_WIDTH = 0.012, RIM_WIDTH = 0.0033;  // Shares of the picture's height.

void main() {
  vec4 corners = pool.corners;
  float inset = min(fromWalls(), corners.w - vUv.y + step(1.0, corners.w));
  float bevel = 1.0 - smoothstep(BEVEL_WIDTH, BEVEL_WIDTH + pool.pixel, inset);
  vec2 reach = (BEVEL_WIDTH + 0.001) / vec2(pool.aspect, 1.0);
  vec2 tilt = mix(distortion(), 0.3 * (step(corners.zw - vUv, reach) - step(vUv - corners.xy, reach)), bevel);
  vec4 behind = grab(vUv + tilt * vReach);
  vec3 light = glassMaterial(behind.rgb, pool.tint, tilt, bevel, max(1.0 - inset / RIM_WIDTH, 0.0));
  emitPremultiplied(light, max(behind.a, sqrt(brightest(light))));
}
