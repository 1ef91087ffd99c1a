#pragma once
// The stage of the lightning: wet stone under the moon, with embers, lit by the bolts.
#include "blocks/lightning.glsl"

// Tuned colours, in linear light.
const vec3 MOONLIGHT = vec3(0.085, 0.14, 0.26);
const vec3 EMBER = vec3(1.15, 0.3, 0.02);
const vec3 HOT_EMBER = vec3(0.0, 0.35, 0.0);  // Added at the heart of a fire, which turns it yellow.
const float CAST_GAIN = 6.0;

// `surface` is what the stage's art holds: its answer to the moon and to cast light, its embers, and its answer to
// glow. `falling` and `glow` are the bolts' light there.
vec3 stageMaterial(vec4 surface, float falling, float glow) {
  float received = CAST_GAIN * stage.received * falling * surface.g;
  // Strong light washes out towards the moon's paler colour.
  vec3 light = MOONLIGHT * (surface.r + 0.35 * received * received) + (EMBER + HOT_EMBER * surface.b) * surface.b;
  return light + stage.boltLight * (received + stage.glow * glow * surface.a);
}
