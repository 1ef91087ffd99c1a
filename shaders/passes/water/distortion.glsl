// What the shapes that show the grab share.
#include "blocks/water.glsl"
#include "passes/output.glsl"

uniform sampler2D uBehind, uPattern;
in vec2 vUv, vNoise, vReach;

// Premultiplied.
vec4 grab(vec2 uv) { return texture(uBehind, uv); }

// The recipe's d, from -1/2 to 1/2.
vec2 distortion() { return texture(uPattern, vNoise).xy - 0.5; }

// The way to the nearest side or the underside, in shares of the picture's height. Those off the picture do not count.
float fromWalls() {
  vec4 corners = pool.corners;
  vec3 gaps = vec3((vUv.x - corners.x) * pool.aspect, vUv.y - corners.y, (corners.z - vUv.x) * pool.aspect);
  gaps += step(vec3(corners.xy, 1.0), vec3(0.0, 0.0, corners.z));
  return min(min(gaps.x, gaps.y), gaps.z);
}
