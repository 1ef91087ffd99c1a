#include "lib/grab.glsl"

uniform sampler2D uPattern;
in vec2 vUv;
in vec2 vNoise;
in vec2 vReach;
flat in vec4 vPool;
flat in vec2 vFrame;
flat in vec3 vTint;
out vec4 fragColor;

// The recipe's d, from -1/2 to 1/2.
vec2 distortion() { return texture(uPattern, vNoise).xy - 0.5; }

// From the rectangle's sides and underside, in shares of the picture's height. Those at the picture's edge do not
// count.
float fromWalls() {
  vec3 gaps = vec3((vUv.x - vPool.x) * vFrame.x, vUv.y - vPool.y, (vPool.z - vUv.x) * vFrame.x);
  gaps += step(vec3(vPool.xy, 1.0), vec3(0.0, 0.0, vPool.z));
  return min(min(gaps.x, gaps.y), gaps.z);
}
