#pragma once

const float RAIN_BOX = 24.0;  // Metres: the side of the box of streaks around the eye, which wraps.

UNIFORMS(Rain) {
  vec3 velocity;
  vec3 fallen;  // In boxes.
}
rain;

const float LENS_PERIOD = 4096.0;  // Seconds: a whole number of a drop's lives.

UNIFORMS(Lens) {
  float time;  // Wrapped to LENS_PERIOD.
  int seed;
}
lens;
