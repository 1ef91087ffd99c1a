// Follows each sample's opposing changes: of luminance, then in the rows above those of saturated red.
// x: the last extreme, in 16 bits, then a bit for falling. yzw: the ages of six transitions in milliseconds, newest
// first.
#include "lib/color.glsl"

uniform sampler2D uSamples;
uniform highp usampler2D uState;
uniform int uElapsed;  // Milliseconds. Negative for the first frame.
out uvec4 state;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  int rows = textureSize(uSamples, 0).y;
  vec3 encoded = texelFetch(uSamples, ivec2(at.x, at.y < rows ? at.y : 3 * (at.y - rows) + 1), 0).rgb;
  vec3 c = pow((encoded + 0.055) / 1.055, vec3(2.4));
  // The standard's 20 parts in 320 of red are scaled to its 0.1 of luminance.
  float value = at.y < rows ? luminance(c) : step(4.0 * (c.g + c.b), c.r) * 1.6 * (c.r - c.g - c.b);

  state = uElapsed < 0 ? uvec4(value * 4e4, uvec3(0x7fff7fffu)) : texelFetch(uState, at, 0);
  uint falling = state.x >> 16u, elapsed = uint(max(uElapsed, 0));
  float extreme = float(state.x & 0xffffu) / 4e4, back = (value - extreme) * (falling == 1u ? 1.0 : -1.0);
  uvec3 even = min((state.yzw & 0xffffu) + elapsed, 2000u), odd = min((state.yzw >> 16u) + elapsed, 2000u);
  bool turned = back >= 0.1 && (at.y >= rows || min(value, extreme) < 0.8);
  if (turned) falling ^= 1u;
  if (turned || back < 0.0) extreme = value;
  state =
      uvec4(uint(extreme * 4e4 + 0.5) | falling << 16u, turned ? uvec3(0u, odd.xy) | even << 16u : even | odd << 16u);
}
