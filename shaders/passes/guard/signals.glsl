// Signals in an integer texture, which every WebGL2 device can draw into.
#include "blocks/post.glsl"
#include "lib/flash.glsl"

uniform usampler2D uSignals;

const float STORED_RANGE = 2.0;  // Holds the greatest redness, and the oldest fall.

// The luminance of a premultiplied sample, and half its redness. A page under it may have any colour, so there the
// first also counts what it adds to a grey one, and the second what it takes from a white one.
vec2 valuesOf(vec4 color) {
  vec3 light = fromSrgb(color.rgb);
  vec2 values = vec2(luminance(light), 0.5 * redness(light));
  if (guard.fades == 0) return values;
  float added = luminance(fromSrgb(color.rgb + 0.5 * (1.0 - color.a)) - fromSrgb(vec3(0.5)));
  return max(values, vec2(added, 0.5 - 0.5 * luminance(fromSrgb(color.rgb + 1.0 - color.a))));
}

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
