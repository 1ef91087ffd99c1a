// A water-worn stone and the shadow that it casts on what was drawn before it.
#include "art/ripple/net.glsl"
#include "lib/color.glsl"
#include "passes/value_noise.glsl"

in vec2 vLocal;
in vec3 vColor;
in vec4 vLight;
in vec4 vMarks;
in float vRadius;
out vec4 fragColor;

// Low harmonics turn the disc into eggs, wedges and blunt blocks.
vec2 worn(vec2 p) {
  vec2 k = fract(vMarks.xy) - 0.5, square = vec2(p.x * p.x - p.y * p.y, -2.0 * p.x * p.y);
  return p * (1.0 - 0.2 * vMarks.z * min(p.x * p.x * p.y * p.y, 0.4)) +
         0.17 * (k.x * square + k.y * vec2(-square.y, square.x));
}

void main() {
  // The sprite's corners hold neither stone nor shadow, however the noise below bends its outline.
  vec2 outline = worn(vLocal);
  if (min(length(outline), length(outline + 0.5 * vLight.xy)) > max(1.22, 1.0 + 0.65 * vLight.w) + 0.05) {
    fragColor = vec4(0.0);
    return;
  }
  vec4 broad = noise4(vLocal * 1.7 + vMarks.xy);
  vec4 mottle = grain4(OCTAVE * vLocal * 3.1 + vMarks.yx), grains = grain4(vLocal * vRadius * 620.0 + vMarks.xy);
  vec2 p = outline + 0.07 * broad.xy;
  float radius = length(p), dome = sqrt(max(1.0 - radius * radius, 0.0));
  vec3 normal =
      normalize(vec3(p * (0.35 + 0.65 * radius) + 0.16 * broad.zw + 0.1 * mottle.xy + 0.12 * grains.zw, dome + 0.08));

  vec3 albedo =
      vColor * (1.0 + 0.35 * broad.z + 0.28 * mottle.z + (0.15 + 0.9 * vMarks.z * vMarks.z * vMarks.z) * grains.x);
  albedo *= 1.0 + vec3(0.2, 0.0, -0.25) * (broad.w + 0.5 * mottle.w);
  float across = p.x + 0.5 * p.y + 0.5 * dome + 0.15 * broad.x + 0.05 * mottle.w - vMarks.z;
  float vein = step(0.88, vMarks.w) * (1.0 - smoothstep(0.0, 0.05 + vLight.w, abs(across)));
  albedo *= 1.0 + step(vMarks.w, 0.2) * 0.1 * sin(17.0 * across + 3.0 * broad.y);
  albedo = mix(albedo, 0.16 + 1.2 * vColor, 0.6 * vein);
  vec3 light = vec3(1.05, 1.0, 0.9) * max(dot(normal, vLight.xyz), 0.0) + vec3(0.2, 0.25, 0.28) * (0.35 + 0.65 * dome);

  float cover = clamp(0.5 + (1.0 - radius) / (1.3 * vLight.w), 0.0, 1.0);
  float thrown = 1.0 - smoothstep(0.8, 1.2, length(p + 0.5 * vLight.xy));
  float contact = 1.0 - smoothstep(0.85, 1.22, radius);
  float shadow = 1.0 - (1.0 - 0.5 * thrown) * (1.0 - 0.4 * contact);
  shadow *= min(0.45 + 25.0 * vRadius, 1.0);
  fragColor = vec4(toDisplay(albedo * light * paintedLight()) * cover, mix(shadow, 1.0, cover));
}
