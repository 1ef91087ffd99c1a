// What the water mirrors: blue, with bright cloud towards the sun and dark trees away from it.
#include "lib/value_noise.glsl"
#include "ripple/sun.glsl"

in vec2 vUv;
out vec4 fragColor;

void main() {
  vec2 p = (vUv - 0.5) * SKY_SPAN;
  vec4 noise = fractal4(p * 7.0 + 20.0, 4);
  float fromSun = distance(p, SUN), sunward = dot(p, normalize(SUN));
  vec3 radiance = vec3(0.1, 0.4, 0.8) + vec3(30.0, 30.0, 28.0) * exp(-14.0 * fromSun);
  float cloud = smoothstep(0.19, 0.25, sunward + 0.07 * noise.x);
  radiance += cloud * vec3(6.0, 9.0, 11.0) * (1.0 + 0.6 * noise.y);
  float trees = smoothstep(0.1, 0.16, -sunward + 0.12 * noise.z + 0.09 * noise4(p * 60.0).x);
  fragColor = vec4(sqrt(mix(radiance, vec3(0.05, 0.16, 0.08), trees) / SKY_PEAK), 1.0);
}
