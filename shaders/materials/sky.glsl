#pragma once
// The sun or moon, and clouds in front of the air's own light.
#include "lib/optics.glsl"

const float DISC_SQUARED = 1e-4;  // The square of its radius in radians: twice life size, as a photograph shows it.
const float DISC_LIGHT = 60.0;

// `away` is the square of the angle from its centre.
float sunDisc(float away) { return DISC_LIGHT * (1.0 - smoothstep(0.7 * DISC_SQUARED, 1.3 * DISC_SQUARED, away)); }

// The glare of haze around it, out to half a radian. Tuned.
float aureole(float away) {
  float fade = max(1.0 - 4.0 * away, 0.0);
  return (0.0005 / (away + 0.0004) + 0.004 / (away + 0.03)) * fade * fade;
}

struct CloudLight {
  vec3 sun;
  vec3 sky;
  vec3 flash;
};

// `cloud` holds how much of each of those three lights it sends to the eye, and then its opacity.
vec3 cloudMaterial(vec4 cloud, CloudLight light) {
  return light.sun * cloud.r + light.sky * cloud.g + light.flash * cloud.b;
}

// How a flash inside the clouds falls off over the sky, where `away` is the square of the angle from it. Tuned.
float flashSpread(float away) {
  float near = 1.0 / (1.0 + 20.0 * away);
  return near * (0.07 + near);
}
