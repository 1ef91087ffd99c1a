#include "lib/grab.glsl"

uniform sampler2D uNoise;
in vec2 vUv;
in vec2 vNoise;  // The world position over the scale.
flat in vec4 vPool;
flat in vec2 vFrame;
flat in vec4 vMotion;  // Swing, drift, magnitude, and 1 to guard the edges.
flat in vec3 vTint;
out vec4 fragColor;

// The recipe's d, from -1/2 to 1/2.
vec2 distortion() {
#ifdef GLASS
  return texture(uNoise, vNoise - vec2(0.0, vMotion.y)).xy - 0.5;
#elif defined(HAZE)
  vec2 p = vNoise * vec2(0.6, 1.7);
  return vec2(texture(uNoise, p - vec2(0.0, vMotion.y)).r, texture(uNoise, p + vec2(0.4, -2.0 * vMotion.y)).r) - 0.5;
#else
  vec2 p = vNoise - vMotion.y;
  return vec2(texture(uNoise, p + vec2(vMotion.x, 0.0)).r, texture(uNoise, p + vec2(0.0, vMotion.x)).r) - 0.5;
#endif
}

vec2 guarded(vec2 offset) { return mix(offset, keepOnScreen(vUv, offset, vMotion.z), vMotion.w); }

// From the rectangle's sides and underside, in shares of the picture's height. Those at the picture's edge do not
// count.
float fromWalls() {
  vec3 gaps = vec3((vUv.x - vPool.x) * vFrame.x, vUv.y - vPool.y, (vPool.z - vUv.x) * vFrame.x);
  gaps += step(vec3(vPool.xy, 1.0), vec3(0.0, 0.0, vPool.z));
  return min(min(gaps.x, gaps.y), gaps.z);
}
