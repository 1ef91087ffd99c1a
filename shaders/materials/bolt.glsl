#pragma once
// A lightning channel: a white-hot core in a sheath of ionised air.
#include "blocks/bolt.glsl"

const float SHEATH_RADII = 7.0;  // With SHEATH_PIXELS, how far a bolt is drawn; sim::Ribbons has the same.
const float SHEATH_PIXELS = 2.0;
const float THINNEST = 0.6;  // Pixels. A thinner core dims instead, so that it never breaks up.
// Tuned, in whites. The core's colour is too bright for a screen, so it shows as white and blooms as colour.
const float CORE_COLOR = 1.1, CORE_WHITE = 2.2, HEART_COLOR = 2.6, SHEATH_LIGHT = 0.48;
const float WHITE_HOT = 1.3;  // Pixels. A channel thinner than this, such as a twig, carries too little to turn white.
const vec3 SPARK = vec3(2.6, 1.0, 0.12);  // Glowing metal, at about 2,000 K.

// `away` and `radius` are pixels from the middle of the channel, and of its core. A spark's `brightness` is negative.
vec3 boltMaterial(float away, float radius, float brightness) {
  float drawn = max(radius, THINNEST), across = away / (drawn + 0.25);
  float core = exp2(-2.0 * across * across) * min(brightness * brightness, 1.8);
  float sheath = max(1.0 - away / (SHEATH_PIXELS + SHEATH_RADII * radius), 0.0);
  sheath *= sheath * (0.6 + 0.6 * sheath * sheath) * abs(brightness);
  vec3 color = brightness < 0.0 ? 0.5 * SPARK : bolt.color;
  float heart = core * core * min(radius / WHITE_HOT, 1.0);
  return (color * (CORE_COLOR * core + HEART_COLOR * heart + SHEATH_LIGHT * sheath) + CORE_WHITE * heart) *
         (radius / drawn);
}

// The strip along a trunk. `wisps` is its texture, and `middle` runs from 0 at its edges to 1; it is `halfWidth`
// pixels.
vec3 stripMaterial(float wisps, float middle, float halfWidth, float brightness) {
  const float STRIP_COLOR = 0.1, STRIP_WHITE = 0.015;  // Tuned to match the core's sheath.
  float spine = clamp(1.3 - (1.0 - middle) * min(halfWidth, 8.0), 0.0, 1.0);
  float energy = (1.5 * wisps + bolt.bare * (1.3 * spine + 0.6 * middle * middle)) * bolt.strip * brightness;
  energy *= min(halfWidth / 3.0, 1.0);
  energy *= energy;
  return bolt.color * (STRIP_COLOR * energy + 0.01 * energy * energy) + STRIP_WHITE * energy * energy;
}

// The air around a bolt that has no stage to light. `glow` falls from 1 at the channel to 0.
vec3 auraMaterial(float glow) {
  const float AURA_LIGHT = 0.05;  // Tuned, so that text under it stays legible on a light page and on a dark one.
  return bolt.color * (AURA_LIGHT * glow * glow);
}
