// Signals in an integer texture, which every WebGL2 device can draw into.
#include "blocks/post.glsl"
#include "lib/flash.glsl"

uniform usampler2D uSignals;

const float STORED_RANGE = 2.0;  // Holds the greatest redness, and the oldest fall.

uvec4 packSignal(Signal signal) {
  return uvec4(packUnorm2x16(vec2(signal.turn, signal.extreme) / STORED_RANGE),
               packUnorm2x16(signal.falls.xy / STORED_RANGE), packUnorm2x16(vec2(signal.falls.z / STORED_RANGE, 0.0)),
               floatBitsToUint(signal.gain));
}

Signal signalAt(ivec2 at) {
  uvec4 bits = texelFetch(uSignals, at, 0);
  vec2 ends = unpackUnorm2x16(bits.x) * STORED_RANGE;
  vec3 falls = vec3(unpackUnorm2x16(bits.y), unpackUnorm2x16(bits.z).x) * STORED_RANGE;
  return Signal(ends.x, ends.y, falls, uintBitsToFloat(bits.w));
}

// This pixel's signal, moved on by one frame.
Signal nextSignal(float value, float change) {
  if (guard.fresh == 1) return restingSignal(value);
  return followed(signalAt(ivec2(gl_FragCoord.xy)), value, guard.seconds, change);
}
