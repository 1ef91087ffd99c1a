// A fallen leaf, or with SHADOW its shadow on the floor.
#include "art/ripple/sun.glsl"
#include "passes/output.glsl"
#include "passes/ripple/surface_map.glsl"
#include "passes/value_noise.glsl"

in vec2 vScale;
in vec2 vLocal;
in vec2 vUv;
in vec3 vLeaf;
in vec2 vAxis;

void main() {
  mat2 axes = mat2(vAxis.xy, -vAxis.y, vAxis.x);
  float kind = vLeaf.z, pixel = vScale.x;
  vec2 p = vLocal;
#ifdef SHADOW
  // It is seen through the waves.
  p += POND_SLOPE_RANGE * vScale.y * surfaceAt(vUv).xy * axes;
#endif
  p.y += (0.24 * fract(kind * 7.0) - 0.12) * (p.x * p.x - 0.4) + 0.03 * sin(3.0 * p.x);

  // An ovate blade with a drawn-out tip, and a tooth at the end of each vein.
  float along = clamp(0.5 + 0.5 * p.x / 0.95, 0.0, 1.0), aside = abs(p.y);
  float veins = 4.6 * (p.x - aside * (0.75 + 0.7 * aside)) + 0.4 * step(0.0, p.y);
  float width =
      (1.62 + 0.3 * fract(kind * 3.0)) * sqrt(along) * (1.0 - along) * (0.55 + 0.55 * along * (2.0 - 2.2 * along));
  float blade = max(aside - width * (1.0 - 0.045 * fract(2.0 * veins)), abs(p.x) - 0.95) * 0.8;
  float edge = min(blade, max(aside - 0.016, abs(p.x + 0.7) - 0.6));

#ifdef SHADOW
  emit(vec3(0.0, 0.002, 0.006), perceived(0.4 * (1.0 - smoothstep(-0.04, 0.12, edge))));
#else

  vec4 blotch = noise4(p * 2.6 + 99.0 * kind), speck = grain4(p * 22.0);
  float ripeness = clamp(1.3 * kind + 0.35 * blotch.x + 0.35 * aside + 0.08 * speck.x, 0.0, 1.2);
  vec3 color = mix(mix(vec3(0.26, 0.42, 0.03), vec3(0.85, 0.55, 0.035), smoothstep(0.0, 0.55, ripeness)),
                   vec3(0.66, 0.11, 0.02), smoothstep(0.55, 1.2, ripeness));
  color *= (1.0 + 0.2 * speck.y) * mix(vec3(0.6, 0.42, 0.4), vec3(1.0), smoothstep(0.0, 0.05, -blade));
  float pleat = fract(veins) - 0.5;
  float rib = max(1.0 - smoothstep(0.0, 0.022 - 0.014 * along + pixel, aside),
                  0.55 * (1.0 - smoothstep(0.0, 0.04 + 4.0 * pixel, abs(pleat))));
  color = mix(color, 0.55 * color + vec3(0.36, 0.3, 0.06), rib);
  vec2 curl = vec2(0.1 * sin(6.283 * pleat) - 0.15 * p.x, -sign(p.y) * (0.22 - 0.9 * aside)) + 0.2 * blotch.zw;
  float light = dot(normalize(vec3(axes * curl - 3.0 * vLeaf.xy, 1.0)), LIGHT);
  color = color * (0.2 + max(light, 0.0)) + 0.12 * smoothstep(0.9, 1.0, light);

  float cover = clamp(0.5 - edge / (1.2 * pixel), 0.0, 1.0);
  // The meniscus darkens a line round the leaf.
  float hidden = max(cover, perceived(0.3 * (1.0 - smoothstep(0.0, 0.06, edge))));
  emit(color * cover / max(hidden, 1e-3), hidden);
#endif
}
