// What lies under the stones. Lengths are shares of the square root of the picture's area.
#include "art/ripple/bank.glsl"
#include "art/ripple/net.glsl"
#include "art/ripple/sun.glsl"
#include "blocks/ripple.glsl"
#include "lib/color.glsl"

in vec2 vUv;
out vec4 fragColor;

vec3 grit(vec2 p, vec3 color, float coarseness) {
  vec4 grains = grain4(OCTAVE * p * 190.0) + grain4(p * 710.0);
  return color * (1.0 + coarseness * (grains.x + 0.2 * grains.yzw));
}

// Wave-built ridges with sharp crests and round troughs, forking where the noise shears them.
vec3 sand(vec2 p, float relief) {
  vec4 drift = noise4(p * 3.3 + 40.0) + 0.35 * noise4(OCTAVE * p * 4.1);
  vec2 across = vec2(0.45, 0.89);
  float phase = dot(p, across) * 75.0 + 9.0 * drift.x;
  float steepness = relief * (0.2 + 0.2 * drift.y) * sin(phase + 0.6 * sin(phase));
  float light = dot(normalize(vec3(steepness * across, 1.0)), LIGHT) / LIGHT.z;
  vec3 color = mix(vec3(0.6, 0.52, 0.38), vec3(0.52, 0.43, 0.3), 0.5 - 0.3 * relief * cos(phase) + 0.5 * drift.z);
  return grit(p, color * light, 0.26);
}

// Glazed mosaic with pillowed edges.
vec3 tiles(vec2 p) {
  const float COUNT = 17.0;
  vec2 q = p * COUNT + 64.0;
  vec4 own = random4(q), glaze = fractal4(q * 2.5 + 90.0 * own.zw, 2);
  vec2 local = fract(q) - 0.5 + 0.014 * (own.zw - 0.5);
  vec2 corner = max(abs(local) - 0.39, 0.0);
  float edge = length(corner) - 0.07;
  float shade = own.x * own.x * 0.8 + 0.25 * noise4(floor(q) * 0.23).x + 0.13 * glaze.x;
  vec3 color = mix(vec3(0.2, 0.52, 0.62), vec3(0.03, 0.2, 0.44), clamp(shade, 0.0, 1.0));
  color = mix(color, vec3(0.48, 0.68, 0.7), step(0.9, own.y) * 0.8);
  color *= 1.0 + 7.0 * dot(corner * sign(local), LIGHT.xy);
  vec3 grout = grit(p, vec3(0.56, 0.62, 0.6), 0.15) * (0.8 + 0.35 * dot(local, LIGHT.xy));
  return mix(color, grout, clamp(0.5 + edge / (COUNT * bed.pixel * 1.3), 0.0, 1.0));
}

void main() {
  vec2 p = (vUv - 0.5) * bed.extent;
#ifdef BROOK
  float bank = bankside(2.0 * vUv - 1.0);
  vec3 color = sand(p, 0.55) * channelTint(bank) * (0.92 - 0.55 * smoothstep(0.6, 1.2, bank));
#elif defined(SAND)
  vec3 color = sand(p, 1.0);
#elif defined(TILES)
  vec3 color = tiles(p);
#elif defined(GRAVEL)
  vec3 color = grit(p, vec3(0.2, 0.15, 0.09), 0.9);
#else
  vec3 color = grit(p, vec3(0.012, 0.014, 0.014), 0.6);
#endif
  fragColor = vec4(toDisplay(color * paintedLight()), 1.0);
}
