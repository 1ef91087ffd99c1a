// The net of light that the faintest swell throws on the floor, by which still water shows.
#include "blocks/ripple.glsl"

uniform sampler2D uAmbience;

const float NET_SPLIT = 0.0009;  // Tiles, between the nets of red, green and blue light.

// Its light, less its mean. `place` is from the middle of a floor that measures `extent`.
vec3 netAt(vec2 place, vec2 extent) {
  const float TILE = 0.75, MEAN = 0.11;  // A share of the floor's size; tuned.
  vec2 uv = place / (TILE * sqrt(extent.x * extent.y));
#ifdef LEAN
  return texture(uAmbience, uv).rgb - MEAN;
#else
  return vec3(texture(uAmbience, uv - NET_SPLIT).r, texture(uAmbience, uv).r, texture(uAmbience, uv + NET_SPLIT).r) -
         MEAN;
#endif
}

// For the floor that is being painted. LEAN has no time to read the net in every frame, so it is painted in.
vec3 paintedLight() {
#ifdef LEAN
  return 1.0 + bed.net * netAt(gl_FragCoord.xy * bed.pixel - 0.5 * bed.extent, bed.extent);
#else
  return vec3(1.0);
#endif
}
