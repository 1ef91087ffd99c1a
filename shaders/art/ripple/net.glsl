// The net of light that the faintest swell throws on the floor, by which still water shows.
#include "blocks/ripple.glsl"

uniform sampler2D uAmbience;

// Its light, less its mean. `place` is from the middle of a floor that measures `extent`.
vec3 netAt(vec2 place, vec2 extent) {
  const float TILE = 0.75, MEAN = 0.11, SPLIT = 0.0009;  // A share of the floor's size; tuned; tiles.
  vec2 uv = place / (TILE * sqrt(extent.x * extent.y));
  return vec3(texture(uAmbience, uv - SPLIT).r, texture(uAmbience, uv).r, texture(uAmbience, uv + SPLIT).r) - MEAN;
}

// For the floor that is being painted. LEAN has no time to read the net in every frame, so it is painted in.
vec3 paintedLight() {
#ifdef LEAN
  return 1.0 + bed.net * netAt(gl_FragCoord.xy * bed.pixel - 0.5 * bed.extent, bed.extent);
#else
  return vec3(1.0);
#endif
}
