#include "lib/color.glsl"
#include "ripple/sun.glsl"
#include "ripple/surface_map.glsl"

uniform sampler2D uFloor;
uniform sampler2D uSky;
uniform sampler2D uCaustics;
uniform mat3 uClipToRay;
uniform vec2 uSurfaceExtent;
uniform vec2 uFloorExtent;
uniform vec2 uSunDrift;
uniform vec3 uTint;
uniform float uRefraction;
uniform float uSunlight;
uniform float uReflection;
uniform float uGlints;
in vec2 vUv;
in vec3 vRay;
in float vLight;
out vec4 fragColor;

vec3 sunOnFloor(vec2 uv, vec4 surface) {
  // The sky's light comes from all round, so it is gathered by the wave overhead. At low, that is all there is.
  float overhead = beam(max(spread(surface), 0.0), 0.5);
#ifdef LOW
  return vec3(overhead);
#else
  uv -= uSunDrift / uSurfaceExtent;
#ifdef HIGH
  // Blue bends more than red.
  vec2 split = 0.012 * uSunDrift / uSurfaceExtent;
  return 0.35 * overhead +
         2.6 * vec3(texture(uCaustics, uv - split).r, texture(uCaustics, uv).r, texture(uCaustics, uv + split).r);
#else
  return vec3(0.35 * overhead + 2.6 * texture(uCaustics, uv).r);
#endif
#endif
}

// Schlick's approximation (1994).
float reflectance(float cosine) {
  float x = 1.0 - cosine, xx = x * x;
  return 0.0204 + 0.98 * xx * xx * x;
}

void main() {
  vec4 surface = surfaceAt(vUv);
  vec2 slope = SLOPE_RANGE * surface.xy;

  vec2 below = vUv + slope * (uRefraction / uSurfaceExtent);
  vec3 ground = toLinear(textureLod(uFloor, 0.5 + (below - 0.5) * (uSurfaceExtent / uFloorExtent), 0.0).rgb);
  vec3 light = vLight + (sunOnFloor(below, surface) - 1.0) * (uSunlight * vec3(0.95, 0.84, 0.72));
  // The floor looks darker through slopes that mirror the trees, as the eye takes those for shade.
  light *= 1.0 + uReflection * 2.2 * dot(slope, -LIGHT.xy);
  // A focus washes out towards the sun's own colour, as it does on film.
  vec3 color = ground * max(light, 0.0) * uTint + max(light.g - 1.4, 0.0) * ground.g * vec3(0.45, 0.1, 0.1);

  // To first order, a slope turns the mirrored ray by twice itself.
  vec2 above = vRay.xz - uClipToRay[2].xz + 2.0 * vRay.y * slope;
  float mirror = reflectance(dot(vRay.xz, slope) - vRay.y);
  color += toLinear(textureLod(uSky, 0.5 + above / SKY_SPAN, 0.0).rgb) * (mirror * SKY_PEAK * uReflection);
  vec2 miss = above - SUN;
  float glint = 1.0 / (1.0 + 1400.0 * dot(miss, miss));
  color += glint * glint * uGlints * vec3(7.0, 6.4, 5.2);

  fragColor = vec4(sqrt(color), 1.0);
}
