#pragma once
// What the shipped passes take from WebGL. Materials tone-map for themselves, as no engine's post pass can be relied
// on.
#define DIRECT
#include "lib/hash.glsl"

vec4 gl_Position, gl_FragCoord;

vec2 projected(vec3 place) { return place.xy / place.z; }

// Two channels of smooth noise, from 0 to 1, where there can be no map of it.
vec2 valueNoise(vec2 place) {
  ivec2 cell = ivec2(floor(place));
  vec2 way = smoothstep(vec2(0.0), vec2(1.0), fract(place));
  return mix(mix(hash2(cell), hash2(cell + ivec2(1, 0)), way.x),
             mix(hash2(cell + ivec2(0, 1)), hash2(cell + ivec2(1, 1)), way.x), way.y);
}

#ifdef GODOT
UNIFORMS(Godot) {
  float clock;  // Seconds. Below zero, TIME is used.
  float reach;  // Metres to the horizon. Keep it under the camera's Far.
}
godot;
#endif
