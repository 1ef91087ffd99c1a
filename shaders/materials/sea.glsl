#pragma once
// The surface of the sea.
#include "lib/optics.glsl"

const float FOAM_ALBEDO = 0.88;
const vec3 BUBBLE_ALBEDO = vec3(0.028, 0.085, 0.08);  // Tuned: water with air in it, a metre or so deep.
const float POLARISER = 0.5;  // The share of the sky's reflection that a photographer's filter takes off a steep face.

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
  float lean = water.variance / (sqrt(water.variance) + 2.0 * water.view.y * water.view.y + 0.01);
  return normalize(water.normal + water.view * lean);
}

float facingOf(vec3 normal, vec3 view) { return max(dot(normal, view), 0.015); }

vec3 mirrorRay(vec3 normal, vec3 view) { return 2.0 * facingOf(normal, view) * normal - view; }

// `normal` is visibleNormal().
vec3 seaMaterial(Water water, vec3 normal, WaterLight light) {
  // A face that is turned to the eye lets it look into the wave, and so out of its back (after Mihelich and Tcheblokov,
  // 2019).
  float inwards = clamp(0.3 + 2.4 * (dot(water.normal, water.view) - water.view.y) + 0.3 * water.crest, 0.0, 1.6);
  vec3 daylight = light.sky + light.sun * light.toSun.y;
  vec3 body = light.below + light.through * inwards + daylight * BUBBLE_ALBEDO * water.bubbles;

  float facing = facingOf(normal, water.view) + 0.35 * sqrt(water.variance);
  float mirror = schlick(facing) * (1.0 - POLARISER * smoothstep(0.0, 0.3, facing));
  vec3 color =
      mix(body, light.mirrored, mirror) + light.sun * glint(water.normal, water.view, light.toSun, water.variance);

  // Foam scatters light through itself, so it is lit some way round from the sun.
  float sunlit = max(dot(water.foamNormal, light.toSun) * 0.8 + 0.2, 0.0);
  return mix(color, FOAM_ALBEDO * (light.sky * (0.3 + 0.9 * water.foamNormal.y) + light.sun * sunlit), water.foam);
}
