#pragma once
// The surface of the sea.
#include "lib/color.glsl"
#include "lib/optics.glsl"

const float FOAM_ALBEDO = 0.88;
const vec3 BUBBLE_ALBEDO = vec3(0.028, 0.085, 0.08);  // Tuned: water with air in it, a metre or so deep.
const vec3 PEAK_ALBEDO = vec3(0.002, 0.012, 0.014);   // Tuned: what a thin peak scatters.
const float POLARISER = 0.3;  // The share of the sky's reflection that a photographer's filter takes off a steep face.

struct Water {
  vec3 normal;
  vec3 view;       // Towards the eye.
  float variance;  // Of the slopes too small to see.
  float crest;     // About -1 in a hollow and 1 on a sharp ridge.
  float foam;      // The share that is white,
  vec3 foamNormal;
  float bubbles;  // and the share with air under it.
};

// The light at a point of it.
struct WaterLight {
  vec3 toSun;
  vec3 sun;
  vec3 sky;       // On a level card.
  vec3 mirrored;  // From the way that mirrorRay() gives.
  vec3 below;     // From the depths or the seabed.
  vec3 through;   // From behind a thin crest.
};

// Of the facets too small to see, those that face the eye hide the others, so rough water seems to lean towards it.
vec3 visibleNormal(Water water) {
  float lean = 0.8 * water.variance / (sqrt(water.variance) + 2.0 * water.view.y * water.view.y + 0.01);
  return normalize(water.normal + water.view * lean);
}

float facingOf(vec3 normal, vec3 view) { return max(dot(normal, view), 0.015); }

vec3 mirrorRay(vec3 normal, vec3 view) { return 2.0 * facingOf(normal, view) * normal - view; }

// `normal` is visibleNormal().
vec3 seaMaterial(Water water, vec3 normal, WaterLight light) {
  // A face that is turned to the eye lets it look into the wave, and so out of its back (after Mihelich and Tcheblokov,
  // 2019).
  float inwards = max(0.15 + 2.7 * (dot(water.normal, water.view) - water.view.y) + 0.15 * water.crest, 0.0);
  vec3 daylight = light.sky + light.sun * light.toSun.y;
  // Each small peak is lit from all round, and each hollow is shaded.
  float peak = clamp(0.5 + 0.5 * water.crest, 0.0, 1.5);
  vec3 body = light.below * (0.6 + 0.55 * inwards + 0.2 * peak) + light.through * inwards;
  body += daylight * (PEAK_ALBEDO * (peak * peak * peak) + BUBBLE_ALBEDO * water.bubbles);

  float facing = facingOf(normal, water.view) + 0.35 * sqrt(water.variance);
  float mirror = schlick(facing) * (1.0 - POLARISER * smoothstep(0.0, 0.3, facing));
  vec3 color =
      mix(body, light.mirrored, mirror) + light.sun * glint(water.normal, water.view, light.toSun, water.variance);

  // Foam scatters light through itself, so it is lit some way round from the sun.
  float sunlit = max(dot(water.foamNormal, light.toSun) * 0.75 + 0.3, 0.0);
  vec3 white = light.sky * (0.45 + 1.1 * water.foamNormal.y) + light.sun * sunlit;
  return mix(color, FOAM_ALBEDO * mix(white, vec3(luminance(white)), 0.3), water.foam * (0.4 + 0.6 * water.foam));
}
