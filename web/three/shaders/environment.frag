// Draws the scene's environment into the map of the sky: the inverse of skyUv() in "passes/world.glsl".
#include "lib/optics.glsl"
#include "passes/light_store.glsl"

uniform sampler2D uFlat;
uniform highp samplerCube uCube;
uniform mat3 uTurn;
uniform float uGain;
in vec2 vUv;
out vec4 fragColor;

void main() {
  vec2 across = (vUv - 0.5) / 0.49;
  float squared = dot(across, across);
  // The corners repeat the sky, so that the map's mean has none of the ground in it.
  vec3 ray = uTurn * normalize(vec3(2.0 * across.x, abs(1.0 - squared) + 0.01, 2.0 * across.y));
#ifdef CUBE
  vec3 light = textureLod(uCube, ray, 0.0).rgb;
#else
  vec3 light = textureLod(uFlat, vec2(0.5 * atan(ray.z, ray.x), asin(clamp(ray.y, -1.0, 1.0))) / PI + 0.5, 0.0).rgb;
#endif
  fragColor = vec4(storeLight(light * uGain), 1.0);
}
