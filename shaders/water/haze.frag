#include "water/distortion.glsl"

void main() {
  // Hot air has no surface: it thins out towards the top and the sides.
  float heat = smoothstep(0.0, 0.25, vPool.w - vUv.y) * smoothstep(0.0, 0.08, fromWalls());
  fragColor = vec4(grab(vUv + distortion() * vReach * heat) * mix(vec3(1.0), vTint, heat), 1.0);
}
