#pragma once

UNIFORMS(Stage) {
  vec3 boltLight;  // The colour of the bolts, as the stage receives it.
  float received;  // Gains of the light that they cast,
  float glow;      // and of the glow around them.
}
stage;

// A thing on the stage, in units of the height at which bolts attach to it.
UNIFORMS(Prop) {
  vec3 extent;  // Half its width, and its reach below and above that height.
  float pitch;  // Radians by which the camera looks down on it.
}
prop;
