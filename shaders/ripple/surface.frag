#include "lib/color.glsl"
#include "ripple/sky.glsl"
#include "ripple/surface_map.glsl"

uniform sampler2D uFloor;
uniform sampler2D uCaustics;
in vec2 vUv;
in vec2 vFloorUv;
in vec3 vRay;
in vec2 vMirrored;
flat in vec4 vBend;
flat in vec2 vDrift;
flat in vec3 vTint;
flat in vec4 vGain;
out vec4 fragColor;

// The light on the floor, less that under still water.
vec3 focused(vec2 uv, vec4 surface) {
#ifdef HIGH
  // Blue bends more than red.
  vec2 split = 0.025 * vDrift;
  vec3 sun = vec3(texture(uCaustics, uv - split).r, texture(uCaustics, uv).r, texture(uCaustics, uv + split).r);
  return 0.35 * overhead(surface) - 1.0 + 2.6 * sun;
#else
  return vec3(0.45 * overhead(surface) - 1.1 + 2.6 * texture(uCaustics, uv).r);
#endif
}

void main() {
  vec4 surface = surfaceAt(vUv);
  vec2 slope = SLOPE_RANGE * surface.xy;

  vec3 ground = toLinear(texture(uFloor, vFloorUv + slope * vBend.xy).rgb);
  vec3 light = 1.0 + focused(vUv + slope * vBend.zw - vDrift, surface) * vGain.x * vec3(0.95, 0.86, 0.76);
  light = max(light * (1.0 + vGain.y * relief(slope)), 0.0);
  // A focus washes out towards the sun's own colour, as it does on film.
  vec3 color = ground * light * vTint + max(light.g - 1.25, 0.0) * ground.g * vec3(0.5, 0.16, 0.12);

  // To first order, a slope turns the mirrored ray by twice itself.
  vec2 above = vMirrored + 2.0 * vRay.y * slope;

  float mirror = reflectance(dot(vRay.xz, slope) - vRay.y) * vGain.y;
  color += cloudySky(above, sunHaze(above)) * mirror + sunGlint(above) * vGain.z * vec3(1.1, 1.0, 0.8);
  fragColor = vec4(sqrt(color), 1.0);
}
