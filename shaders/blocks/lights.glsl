#pragma once

const int MAX_LAMPS = 24;

// Light is what a white card that faces it would show.
UNIFORMS(Lights) {
  vec3 toSun;  // Or to the moon.
  vec3 sunlight;
  vec3 skylight;
  // Lamps are glowing lines, such as the channel of a bolt.
  vec3 lampColor;
  float lampReach;  // The distance at which a lamp's light has halved.
  int lampCount;
  vec4 lampStarts[MAX_LAMPS];  // w: its power.
  vec4 lampRuns[MAX_LAMPS];    // From its start to its end; w: one over the square of that length.
}
lights;
