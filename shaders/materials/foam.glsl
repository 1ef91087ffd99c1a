#pragma once
// Foam, from a breaking cap to the last threads of lace.

const float CAP_FROM = 0.62;  // The amount at which the holes have closed.

// The share of a pixel that is white. `amount` is 1 at birth and fades to 0. `lace` is a cellular pattern whose values
// are spread evenly from 0, along the walls between its holes, to 1. `blur` is how much of it is too small to see.
float foamCover(float amount, float lace, float blur) {
  float thread = smoothstep(0.0, 0.42 - 0.06 * amount, 0.92 * amount + 0.16 - lace);
  float opacity = min(amount * 5.0, 0.42 + 0.58 * smoothstep(0.25, CAP_FROM + 0.2, amount));
  return min(mix(thread * opacity * (1.08 - 0.3 * lace), 0.8 * amount * opacity, blur), 1.0);
}
