// Bakes a panorama of cumulus by marching through a layer. The sky lights it afterwards, from any side.
// Red is light from the left less light from the right, green from behind, blue from above. All are premultiplied.
#include "lib/optics.glsl"

out vec4 color;
uniform sampler2D uNoise;
uniform float uCover;
uniform vec2 uSize;

// Kilometres.
const float BASE = 1.1, THICKNESS = 1.1, EARTH = 2500.0;

// A volume of billows from one tap, whose last two channels are neighbouring slices.
float billows(vec2 uv, float slice) {
  vec2 pair = textureLod(uNoise, uv + floor(slice) * vec2(37.0, 17.0) / 256.0, 0.0).ba;
  return mix(pair.x, pair.y, fract(slice)) - 0.55;
}

// Positive inside a cloud. p.y runs from 0 to 1 through the layer.
float shape(vec3 p) {
  float body = textureLod(uNoise, p.xz / 23.0 + 0.37, 0.0).g - 0.84 + 0.62 * uCover;
  body -= 0.27 * p.y * p.y + 0.3 * max(0.08 - p.y, 0.0) * 8.0;
  if (body > -0.11) body += billows(p.xz / 7.0, p.y * 4.5) * (0.09 + 0.15 * p.y);
  if (body > -0.025) body += billows(p.zx / 2.3, p.y * 15.0) * 0.05;
  return body;
}

// The light that reaches a point from each of four directions. One loop compiles far sooner than eight calls.
vec4 lit(vec3 p, mat4x3 towards) {
  vec4 thickness = vec4(0.0);
  for (int i = 0; i < 8; i++) {
    vec4 which = vec4(equal(ivec4(i >> 1), ivec4(0, 1, 2, 3)));
    float near = float(i & 1);
    thickness += which * max(shape(p + (0.33 - 0.23 * near) * (towards * which)) + 0.01 * near, 0.0);
  }
  // The second term is light scattered many times, which gets much further.
  return 0.65 * exp(-18.0 * thickness) + 0.35 * exp(-3.0 * thickness);
}

void main() {
  vec2 uv = gl_FragCoord.xy / uSize;
  float bearing = 2.0 * PI * uv.x, elevation = 0.5 * PI * uv.y * uv.y, rise = sin(elevation);
  vec2 level = vec2(sin(bearing), -cos(bearing));
  // Where the ray meets the layer's two faces, over a curved earth.
  vec2 span = sqrt(EARTH * EARTH * rise * rise + 2.0 * EARTH * vec2(BASE, BASE + THICKNESS)) - EARTH * rise;
  vec3 start = vec3(level * cos(elevation) * span.x, 0.0).xzy;
  vec3 through = vec3(level * cos(elevation) * min(span.y - span.x, 12.0), 1.0).xzy;
  float path = min(span.y - span.x, 12.0), clear = 1.0, reached = 0.0;

  // Strides shorten near a cloud, and the density is taken as linear along each, so that no slices show.
  float before = -0.05, at = uCover > 0.0 ? 0.02 : 1.0, stride = 0.02;
  for (int i = 0; i < 80 && at < 1.0 && clear > 0.03; i++) {
    float now = shape(start + through * at), high = max(max(now, before), 0.0);
    float inside = high / max(high - min(min(now, before), 0.0), 1e-6);
    float density = 0.5 * (max(now, 0.0) + max(before, 0.0)) * inside;
    float stopped = clear * (1.0 - exp(-density * stride * (170.0 + 260.0 * path)));
    reached += stopped * (at - stride * (now > 0.0 ? 0.6 * inside : 1.0 - 0.4 * inside));
    clear -= stopped;
    before = now;
    stride = clamp((0.03 - now * (1.0 - 9.0 * now)) / path, 0.0125, 0.12);
    at += stride;
  }
  color = vec4(0.0);
  if (clear > 0.995) return;
  vec3 p = start + through * reached / (1.0 - clear);
  vec4 light = lit(p, mat4x3(-level.y, 0.45, level.x, level.y, 0.45, -level.x,              // The two sides,
                             level.x, 0.3, level.y, -0.6 * level.x, 0.9, -0.6 * level.y));  // behind and above.
  float above = light.w * (0.55 + 0.45 * smoothstep(0.05, 0.4, p.y));
  // Under a full deck, light comes through the thinner parts.
  float thin = textureLod(uNoise, p.xz / 9.0, 0.0).g + 0.4 * textureLod(uNoise, p.xz / 11.0, 0.0).b - 0.45;
  above += smoothstep(0.55, 0.95, uCover) * 2.0 * max(thin, 0.0) * thin;
  float alpha = min((1.0 - clear) * 1.03, 1.0) * exp(-span.x * span.x / 1800.0 - span.x / 120.0);
  color = vec4(0.5 + 0.5 * (light.x - light.y), light.z, above, 1.0) * alpha;
}
