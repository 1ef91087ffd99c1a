// Three layers of low cloud over the ocean's sky. They darken it, and the flash lights them from within.
#include "lib/color.glsl"

uniform sampler2D uBillows;
in vec3 vRay;
flat in vec4 vFlash;
flat in vec3 vLight;
flat in vec2 vDrift;
out vec4 fragColor;

// The layers curve down to the horizon, so that they show their heads as well as their bases.
vec2 overhead(vec3 direction) { return direction.xz / (abs(direction.y) + 0.3); }

float billows(vec2 uv) { return textureLod(uBillows, uv, 0.0).r; }

// Puts a layer in front of `behind`: (flash light, share of the sky's own light).
vec2 layer(vec2 behind, vec2 uv, vec2 toFlash, float bias, float darkness) {
  float body = billows(uv) + bias;
  float facing = clamp(0.3 + 6.0 * (body - billows(uv + toFlash) - bias), 0.0, 1.2);
  float thin = 1.0 / (1.0 + 16.0 * max(body, 0.0));
  vec2 cloud = vec2(0.02 + 1.1 * thin * thin + facing * facing * (0.3 + 0.6 * thin), 0.42 + 0.4 * thin + 0.3 * facing);
  return mix(behind, cloud * vec2(darkness * darkness, darkness), smoothstep(-0.03, 0.06, body));
}

void main() {
  vec3 ray = normalize(vRay), apart = ray - vFlash.xyz;
  vec2 p = overhead(ray), toFlash = overhead(vFlash.xyz) - p;
  toFlash *= 0.014 * inversesqrt(dot(toFlash, toFlash) + 0.02);
  float bias = 0.085 * (billows(p * 1.1 + 4.0 * vDrift) - 0.5) + 0.6 * vFlash.w - 1.0;

  vec2 deck = layer(vec2(0.75, 1.0), p * 0.33 + vDrift, toFlash, bias + 0.02, 1.0);
  deck = layer(deck, p.yx * 0.21 + 2.0 * vDrift.yx + 0.4, toFlash.yx, bias - 0.2 + 0.4 * ray.y, 0.78);
  deck = layer(deck, 3.0 * -vDrift - p * 0.16 + 0.15, -toFlash, bias - 0.42 + 0.8 * min(ray.y, 0.45), 0.55);

  // Towards the horizon the clouds are lost in rain.
  float clear = smoothstep(0.0, 0.17, ray.y);
  float near = 1.0 / (1.0 + 22.0 * dot(apart, apart));
  vec3 light = vLight * (0.04 + near) * near * mix(0.5 * smoothstep(-0.01, 0.05, ray.y), deck.x, clear);
  light += 0.3 * light.g * light.g;
  fragColor = vec4(dither(toDisplay(light / (1.0 + light)), gl_FragCoord.xy), clear * (1.0 - min(deck.y, 1.0)));
  fragColor.a = 1.0 - (1.0 - fragColor.a) * (1.0 - fragColor.g);
}
