#include "materials/glass.glsl"
#include "passes/water/distortion.glsl"

const float TOP_FADE = 0.25, SIDE_FADE = 0.08;  // Shares of the picture's height.

void main() {
  float heat = smoothstep(0.0, TOP_FADE, pool.corners.w - vUv.y) * smoothstep(0.0, SIDE_FADE, fromWalls());
  vec4 behind = grab(vUv + distortion() * vReach * heat);
  emitPremultiplied(hazeMaterial(behind.rgb, pool.tint, heat), behind.a);
}
