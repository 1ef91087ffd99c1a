#pragma once
// The flash guard's rule. WCAG 2.3.1 allows three flashes in any second, where a flash is a pair of opposite changes.
#include "lib/color.glsl"

const float FLASH_CHANGE = 0.1;   // Of relative luminance; a smaller change is no flash.
const float FLASH_CEILING = 0.8;  // Nor is a change between two states that are both brighter than this.
const float FLASH_PERIOD = 1.0;   // Seconds.
// The guard's areas are sampled and lie on a grid, so it counts a smaller change, and dims to less again.
const float COUNTED_CHANGE = 0.08, DIMMED_CHANGE = 0.055;
const float RECOVERY_RATE = 0.7;  // Of the gain, each second after the flashing has stopped.

// The standard's own curve (IEC 61966-2-1), since its thresholds are stated in it.
vec3 fromSrgb(vec3 color) { return max(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4))); }

// Zero unless the colour is a saturated red. The standard's threshold of 20 parts in 320 is scaled to FLASH_CHANGE.
float redness(vec3 light) {
  return step(0.8 * (light.r + light.g + light.b), light.r) * (light.r - light.g - light.b) * (FLASH_CHANGE * 16.0);
}

// What is remembered of one brightness over time.
struct Signal {
  float turn;     // Where the present rise or fall began,
  float extreme;  // and the furthest that it has got.
  vec3 falls;     // Seconds since each of the last three falls, newest first.
  float gain;     // By which it is shown.
};

Signal restingSignal(float value) { return Signal(value, value, vec3(2.0 * FLASH_PERIOD), 1.0); }

// Takes in the next value. Only a change of at least `change` turns a signal round.
Signal followed(Signal signal, float value, float seconds, float change) {
  signal.falls = min(signal.falls + seconds, 2.0 * FLASH_PERIOD);
  bool rising = signal.extreme >= signal.turn;
  float back = rising ? signal.extreme - value : value - signal.extreme;
  if (back >= change && min(value, signal.extreme) < FLASH_CEILING) {
    if (rising) signal.falls = vec3(0.0, signal.falls.x, signal.falls.y);
    signal.turn = signal.extreme;
    signal.extreme = value;
  } else if (back < 0.0) {
    signal.extreme = value;
  }
  return signal;
}

// Three flashes have ended within a second, so the next must not be shown.
bool isSpent(Signal signal) { return signal.falls.z < FLASH_PERIOD; }

// How far the signal has swung, if it is spent and has begun another flash or is dimmed already; otherwise zero.
// Dimming cannot stop a fall, so it is the rise before it that is held down.
float unsafeSwing(Signal signal) {
  bool acts = isSpent(signal) && (signal.extreme > signal.turn || signal.gain < 1.0);
  return acts ? abs(signal.extreme - signal.turn) : 0.0;
}

// The gain falls at once, holds for as long as the flashing goes on, and then returns slowly. One that followed each
// flash would make the steady things around it flash instead.
float nextGain(float gain, float swing, float seconds) {
  return swing > 0.0 ? min(gain, DIMMED_CHANGE / swing) : min(gain + RECOVERY_RATE * seconds, 1.0);
}
