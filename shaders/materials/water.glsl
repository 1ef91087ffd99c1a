#pragma once
// Grab-pass water: the scene behind it, moved by noise and tinted. It works on displayed colours, as its recipe does.
#include "lib/color.glsl"

const vec3 ABSORPTION = vec3(2.6, 2.0, 1.9);     // For each picture height of depth: red goes first.
const vec3 SHAFT_LIGHT = vec3(0.3, 0.43, 0.35);  // Tuned: sunlight some way under water.
const vec3 SHAFT_COUNTS =
    vec3(2.7, 4.6, 8.4);  // Beams for each unit of slant, in three sets that slide over each other.
const vec3 SHAFT_SHARES = vec3(7.2, 5.6, 3.2);

// The share of the scene that is left after `depth` of water; the rest has become the deep colour.
vec3 clarity(float depth, float murk) { return 1.0 / (1.0 + ABSORPTION * (depth * murk)); }

// Beams that fan out from a point above the water. `slant` is the way to that point, across over up.
float shaftsAt(float slant, vec3 phases) {
  vec3 turn = fract(slant * SHAFT_COUNTS + phases) - 0.5;
  float beams = max(dot(turn * (abs(turn) - 0.5), SHAFT_SHARES) + 0.15, 0.0);  // Each wave is two parabolas.
  return beams * beams;
}

const float RING_REACH = 0.035;             // How far the steepest ring moves the picture, as a share of its height,
const vec2 RING_LIGHT = vec2(-0.24, 0.32);  // and how it is shaded: from the top left.

// The slope of the rings from a tap, `away` from it, when they have lived that share of their life. Tuned: a short
// train of crests that slows as it spreads.
vec2 ringAt(vec2 away, float spent) {
  float radius = length(away), behind = 0.04 + 0.85 * spent * (1.0 - 0.35 * spent) - radius;
  float train = behind / (0.07 + 0.2 * spent), left = 1.0 - spent;
  return away / (radius + 0.02) * (1.3 * sin(50.0 * behind) * exp(-train * train) * left * sqrt(left));
}

// The sky that a ring mirrors where it is steepest, as a displayed colour.
vec3 ringGlint(vec2 slope) {
  float facing = max(dot(slope, normalize(RING_LIGHT)), 0.0);
  return vec3(0.5, 0.58, 0.64) * (facing * facing * facing);
}

// `behind` is the grab, read at the offset. `kept` is the tint times the clarity, and `veil` the deep colour's part.
vec3 waterMaterial(vec3 behind, vec3 kept, vec3 veil, float shafts) {
  return toLinear(behind * kept + veil + SHAFT_LIGHT * shafts);
}
