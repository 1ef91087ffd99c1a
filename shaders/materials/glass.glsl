#pragma once
// A pane of hammered glass, and hot air. Both work on displayed colours.
#include "lib/color.glsl"

const vec2 GLASS_LIGHT = vec2(-1.2, 1.6);  // From the top left.

// `tilt` is the pane's, from -1/2 to 1/2. `bevel` is 1 on its ground edge, and `rim` on the line around that.
vec3 glassMaterial(vec3 behind, vec3 tint, vec2 tilt, float bevel, float rim) {
  const float SHEEN = 0.07, HIGHLIGHT = 0.35, BEVEL = 0.12, RIM = 0.3;  // Tuned.
  float facing = dot(tilt, GLASS_LIGHT);
  float shine = SHEEN * facing + HIGHLIGHT * smoothstep(0.45, 0.9, facing) + BEVEL * bevel + RIM * rim;
  return toLinear(max(behind * tint + shine, 0.0));
}

// Hot air has no surface: `heat` thins out towards its top and sides.
vec3 hazeMaterial(vec3 behind, vec3 tint, float heat) { return toLinear(behind * mix(vec3(1.0), tint, heat)); }
