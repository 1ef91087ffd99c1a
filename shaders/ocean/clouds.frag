// Bakes a panorama of cumulus by marching through a layer. The sky lights it afterwards, from any side.
// Red is light from the left less light from the right, green from behind, blue from above. All are premultiplied.
#include "lib/optics.glsl"

in vec2 vUv;
out vec4 color;
uniform sampler2D uNoise;
uniform float uCover;

// Kilometres.
const float BASE = 1.1, THICKNESS = 1.1, EARTH = 2500.0;

// Positive inside a cloud. p.y runs from 0 to 1 through the layer.
float shape(vec3 p) {
  float body = textureLod(uNoise, p.xz / 23.0 + 0.37, 0.0).g - 0.84 + 0.62 * uCover;
  body -= 0.27 * p.y * p.y + 0.3 * max(0.08 - p.y, 0.0) * 8.0;
  if (body < -0.07) return body;
  float slice = p.y * 4.5;
  vec2 pair = textureLod(uNoise, p.xz / 7.0 + floor(slice) * vec2(37.0, 17.0) / 256.0, 0.0).ba;
  return body + (mix(pair.x, pair.y, fract(slice)) - 0.55) * (0.1 + 0.16 * p.y);
}

float lit(vec3 p, vec3 towards) {
  float thickness = max(shape(p + 0.1 * towards) + 0.01, 0.0) + max(shape(p + 0.33 * towards), 0.0);
  // The second term is light scattered many times, which gets much further.
  return 0.65 * exp(-18.0 * thickness) + 0.35 * exp(-3.0 * thickness);
}

void main() {
  float bearing = 2.0 * PI * vUv.x, elevation = 0.5 * PI * vUv.y * vUv.y, rise = sin(elevation);
  vec2 level = vec2(sin(bearing), -cos(bearing));
  // Where the ray meets the layer's two faces, over a curved earth.
  vec2 span = sqrt(EARTH * EARTH * rise * rise + 2.0 * EARTH * vec2(BASE, BASE + THICKNESS)) - EARTH * rise;
  vec3 start = vec3(level * cos(elevation) * span.x, 0.0).xzy;
  vec3 through = vec3(level * cos(elevation) * min(span.y - span.x, 12.0), 1.0).xzy;
  float stride = min(span.y - span.x, 12.0) / 24.0, clear = 1.0, reached = 0.0;

  float before = -1.0;
  for (float i = 0.5; i < 24.0 && clear > 0.03; i++) {
    float now = shape(start + through * i / 24.0);
    // The cloud's face lies where the shape crosses zero between two steps.
    float within = now > 0.0 && before < 0.0 ? now / (now - before) : 0.5;
    float stopped = clear * (1.0 - exp(-max(now, 0.0) * (7.0 + 110.0 * stride)));
    reached += stopped * (i - within) / 24.0;
    clear -= stopped;
    before = now;
  }
  color = vec4(0.0);
  if (clear > 0.995) return;
  vec3 p = start + through * reached / (1.0 - clear);
  vec3 side = vec3(-level.y, 0.45, level.x);
  float across = lit(p, side) - lit(p, side * vec3(-1.0, 1.0, -1.0));
  float above = lit(p, vec3(-0.6 * level.x, 0.9, -0.6 * level.y)) * (0.55 + 0.45 * smoothstep(0.05, 0.4, p.y));
  // Under a full deck, light comes through the thinner parts.
  float thin = textureLod(uNoise, p.xz / 9.0, 0.0).g + 0.4 * textureLod(uNoise, p.xz / 11.0, 0.0).b - 0.45;
  above += smoothstep(0.55, 0.95, uCover) * 2.0 * max(thin, 0.0) * thin;
  float alpha = min((1.0 - clear) * 1.03, 1.0) * exp(-span.x * span.x / 1800.0 - span.x / 120.0);
  color = vec4(0.5 + 0.5 * across, lit(p, vec3(level.x, 0.3, level.y)), above, 1.0) * alpha;
}
