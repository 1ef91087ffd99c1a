// A tile of what shows on still water: the net of light that its faintest swell throws, leaves overhead, and cloud.
// LEAN has only the net, in its three colours.
#include "art/ripple/net.glsl"
#include "lib/hash.glsl"

in vec2 vUv;
out vec4 fragColor;

const float TURN = 6.2831853;

// A point in each cell of a grid that repeats with the tile.
vec2 pointIn(vec2 cell, float cells) { return hash2(ivec2(mod(cell + 0.5, cells) + 64.0 * cells)); }

float smoothNoise(vec2 uv, float cells) {
  vec2 cell = floor(uv * cells), f = smoothstep(0.0, 1.0, fract(uv * cells));
  return mix(mix(pointIn(cell, cells).x, pointIn(cell + vec2(1.0, 0.0), cells).x, f.x),
             mix(pointIn(cell + vec2(0.0, 1.0), cells).x, pointIn(cell + 1.0, cells).x, f.x), f.y);
}

// Bright where two cells meet, and brighter where three do: one less the share of the nearest point in a soft minimum.
float net(vec2 uv, float cells, float sharpness) {
  float sum = 0.0, most = 0.0;
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(uv * cells) + vec2(i % 3, i / 3) - 1.0;
    float weight = exp(-sharpness * distance(uv * cells, cell + 0.12 + 0.76 * pointIn(cell, cells)));
    sum += weight;
    most = max(most, weight);
  }
  float edge = 1.5 * (1.0 - most / sum);
  return edge * edge * edge;
}

// Leaves far overhead are out of focus, so each gap between them shows as a soft disc.
float gaps(vec2 uv, float cells) {
  float open = 0.0;
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(uv * cells) + vec2(i % 3, i / 3) - 1.0, point = pointIn(cell, cells);
    open += (1.0 - smoothstep(0.35, 0.75, distance(uv * cells, cell + point))) * fract(91.0 * point.y);
  }
  return min(open, 1.0);
}

void main() {
  vec2 bent = vUv + 0.022 * sin(TURN * (3.0 * vUv.yx + vUv)) + 0.007 * sin(TURN * (11.0 * vUv.yx - 4.0 * vUv));
  float patches = smoothNoise(vUv, 4.0);
  float light = net(bent, 9.0, 11.0) * (0.3 + 0.7 * patches) + 0.45 * net(bent.yx, 15.0, 8.0) * (1.0 - 0.7 * patches);
  fragColor = vec4(light, 0.0, 0.0, 1.0);
#ifdef LEAN
  float split = NET_SPLIT * (dFdx(light) + dFdy(light)) / dFdx(vUv.x);
  fragColor.rgb = light + vec3(-split, 0.0, split);
#else
  float boughs = 0.6 * smoothNoise(vUv, 7.0) + 0.4 * smoothNoise(vUv, 15.0);
  fragColor.g = 0.75 * boughs + 0.25 * (1.0 - gaps(vUv, 44.0));
  fragColor.b = 0.55 * smoothNoise(bent, 5.0) + 0.3 * smoothNoise(bent, 12.0) + 0.15 * smoothNoise(bent, 29.0);
#endif
}
