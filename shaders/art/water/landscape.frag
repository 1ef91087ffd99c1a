// The backdrop, painted back to front. It is baked, so it can afford its layers.
#include "art/water/world.glsl"
#include "lib/color.glsl"
#include "passes/value_noise.glsl"

in vec2 vUv;
out vec4 fragColor;

#if defined(NOCTURNE)
const int BACKDROP = NIGHT;
#elif defined(DUNES)
const int BACKDROP = DESERT;
#elif defined(SEABED)
const int BACKDROP = REEF;
#else
const int BACKDROP = LAKE;
#endif

float inside(float depth) { return clamp(depth / painting.world.z + 0.5, 0.0, 1.0); }
vec2 sunPlace() { return vec2(-0.19 * painting.world.x, 0.37); }
float zigzag(float x) { return abs(fract(x) - 0.5) * 4.0 - 1.0; }

vec3 sky(vec2 p) {
  vec3 color = mix(mix(painting.horizon, painting.sky, smoothstep(0.05, 0.55, p.y)), painting.zenith,
                   smoothstep(0.35, 1.15, p.y));
  if (BACKDROP == REEF) return mix(painting.depths, color, smoothstep(-0.9, 0.2, p.y));
  float r = distance(p, sunPlace());
  vec3 light = BACKDROP == NIGHT ? vec3(0.86, 0.92, 1.0) : vec3(1.0, 0.97, 0.84);
  color = mix(color, light,
              (BACKDROP == NIGHT ? 0.4 : 0.75) * exp(-4.5 * r) + 0.07 * inside(0.17 - r) + 0.05 * inside(0.26 - r));
  if (BACKDROP == NIGHT) {
    vec4 star = random4(p * 26.0);
    float spark = distance(fract(p * 26.0), 0.2 + 0.6 * star.xy) / 26.0;
    color += inside(0.0034 * star.z * star.z - spark) * step(0.55, star.w) * smoothstep(0.1, 0.7, p.y) * star.z;
    light *= 1.0 - 0.13 * smoothstep(0.0, 0.25, fractal4(p * 22.0, 2).x);
  }
  return mix(color, light, inside(0.105 - r));
}

float peaks(float x) {
  return 0.55 * zigzag(x) + 0.3 * zigzag(2.3 * x + 0.3) + 0.1 * zigzag(5.9 * x) + 0.035 * zigzag(14.3 * x);
}

// A range with a notch for the sun. Spurs run down from its peaks, and the faces towards the sun catch the light.
vec3 mountains(vec3 behind, vec2 p, float near) {
  float fromSun = p.x - sunPlace().x, x = p.x * (0.72 + 0.2 * near) / sqrt(painting.world.y) + 0.72 + 3.4 * near;
  float size = (0.2 - 0.17 * near) * (1.0 - 0.6 * exp(-9.0 * fromSun * fromSun));
  float top = 0.19 - 0.3 * near + size * (1.0 + peaks(x)), depth = top - p.y;
  if (depth < -0.01) return behind;
  vec4 rough = grain4(p * vec2(11.0, 17.0)) + 0.4 * grain4(p * 43.0);

  float spur = x + sign(fromSun) * depth * (0.22 * zigzag(p.y * 7.0 + x) - 0.55) + min(depth, 0.1) * 0.35 * rough.x;
  float fall = (peaks(spur - 0.012) - peaks(spur + 0.012)) * -sign(fromSun);
  float sunny = smoothstep(-0.006, 0.006, fall) * smoothstep(0.1, 0.5, abs(fromSun) / painting.world.y);
  vec3 color = mix(painting.far, painting.near, near);
  float snow = inside(p.y - 0.36 + 0.1 * rough.y + 0.3 * (top - 0.45) - near);
  color = mix(color, mix(color, vec3(1.0), BACKDROP == NIGHT ? 0.2 : 0.42), snow);
  color = mix(color, mix(painting.sky, painting.horizon, 0.3 + 0.7 * snow) + 0.1 * snow,
              sunny * (0.3 + 0.5 * snow) * (1.0 - near));
  color = mix(color, mix(painting.sky, painting.horizon, exp(-2.0 * fromSun * fromSun)),
              (0.75 - near) * (1.0 - smoothstep(-0.1, 0.36 - 0.4 * near, p.y)));
  return mix(behind, color, inside(0.75 * depth));
}

// Two staggered rows of firs on rolling ground.
vec3 forest(vec3 behind, vec2 p, float near) {
  float fromSun = p.x - sunPlace().x, spacing = 0.012 + 0.022 * near;
  float base = SHORE + (0.17 - 0.15 * near) * (1.0 - 0.85 * exp(-1.6 * fromSun * fromSun)) *
                           (0.8 + 0.3 * sin(2.9 * p.x + 9.0 * near));
  if (p.y > base + 4.0 * spacing) return behind;
  float cover = inside(base + 0.3 * spacing - p.y);
  for (float row = 0.0; row < 1.0; row += 0.5) {
    float x = p.x / spacing + row, tall = random4(vec2(x, 40.0 * near + 2.0 * row)).x;
    float down = base + spacing * (1.0 + 2.4 * tall) * (1.0 - 0.75 * exp(-3.0 * fromSun * fromSun)) - p.y;
    cover = max(cover, inside(down * (0.2 + 0.07 * fract(down / spacing * 2.6)) - abs(fract(x) - 0.5) * spacing));
  }
  vec3 color = mix(mix(painting.far, painting.near, near), painting.horizon,
                   0.35 * exp(-2.5 * fromSun * fromSun) + (0.95 - near) * 3.0 * max(base - p.y, 0.0));
  return mix(behind, color, cover);
}

// Flat-topped buttes on skirts of scree.
vec3 mesas(vec3 behind, vec2 p, float near) {
  float x = p.x / sqrt(painting.world.y),
        mass = noise4(vec2(x * (2.4 - near) + 7.0 + 31.0 * near, 3.0)).x + 0.06 * grain4(vec2(x * 19.0, 9.0)).x;
  float top = SHORE - 0.12 * near +
              (0.5 + near) * (0.16 * smoothstep(-0.3, 0.1, mass) + 0.2 * smoothstep(0.08, 0.115, mass) +
                              0.04 * smoothstep(0.2, 0.22, mass));
  vec4 rough = grain4(vec2(p.x * 38.0 + p.y * 6.0, p.y * 3.0));
  vec3 color = mix(painting.far, painting.near, near) * (1.0 + 0.025 * sin(p.y * 90.0 + 2.0 * sin(p.y * 37.0)));
  color = mix(color, painting.mist, 0.22 * smoothstep(0.05, 0.1, rough.x) * smoothstep(0.0, 0.2, p.y));
  color = mix(color, painting.horizon, (0.75 - 0.5 * near) * (1.0 - smoothstep(-0.2, 0.25, p.y)));
  return mix(behind, color, clamp((top - p.y) / max(fwidth(top - p.y), 1e-5) + 0.5, 0.0, 1.0));
}

// Dunes, or the far slopes of the bed.
vec3 swells(vec3 behind, vec2 p, float near) {
  float x = p.x * (2.6 - 1.3 * near) + 20.0 * near;
  float top = -0.14 - 0.5 * near + (0.03 + 0.06 * near) * (sin(x) + 0.4 * sin(2.3 * x + 1.0));
  vec3 color = mix(painting.mist, painting.depths, 0.25 + 0.75 * near);
#ifdef DUNES
  float lee = cos(x + 5.0 * (top - p.y) + 0.4 * sin(p.y * 22.0));
  color = mix(color * vec3(0.9, 0.8, 0.86), color * 1.04, smoothstep(-0.02, 0.02, lee));
#else
  float rocks = fractal4(vec2(x * 2.5, p.y * 5.0), 2).x, side = p.x / painting.world.x;
  top += (BACKDROP == REEF ? 0.5 * rocks * side * side + 0.9 * pow(side * side, 1.5) * (1.2 - near) - 0.1
                           : 0.3 * side * side - 0.2 + 0.15 * near) +
         0.07 * rocks;
  color = mix(behind, painting.depths * 0.8, 0.38 * (1.0 - smoothstep(0.0, 0.6, top - p.y)));
#endif
  return mix(behind, color, inside(0.85 * (top - p.y)));
}

vec3 foreground(vec3 behind, vec2 p) {
  float depth = ground(p.x, painting.world, BACKDROP) - p.y;
  if (depth < -0.01) return behind;
  vec4 rough = noise4(p * vec2(5.0, 9.0)) + 0.4 * noise4(p * 27.0);
  float dry = smoothstep(-0.14, -0.04, p.y + depth);
  vec3 top = BACKDROP == DESERT ? rgb(0xd88850)
             : BACKDROP == REEF ? rgb(0x5890a8)
                                : mix(rgb(0xc0b484), rgb(0x5c8848), dry);
  vec3 earth = BACKDROP == DESERT ? rgb(0x8c4438) : BACKDROP == REEF ? rgb(0x102c50) : rgb(0x38444a);
  float strata = 0.4 * inside(depth - 0.035 + 0.025 * rough.x) + 0.3 * inside(depth - 0.11 + 0.06 * rough.y) +
                 0.2 * inside(depth - 0.24 + 0.1 * rough.z) + 0.25 * depth;
  vec4 stone = random4(p * 17.0);
  float pebble = inside(0.017 * stone.z - length((fract(p * 17.0) - 0.3 - 0.4 * stone.xy) * vec2(1.0, 1.5)) / 17.0) *
                 step(0.72, stone.w);
  return mix(behind, daylight(BACKDROP) * mix(top, earth, strata - 0.24 * pebble * step(0.05, depth)),
             inside(0.7 * depth));
}

void main() {
  vec2 p = (2.0 * vUv - 1.0) * vec2(painting.world.x, 1.0);
  vec3 color = sky(p);
  // Loops compile each layer once, and end early where none of them shows.
#ifdef DUNES
  for (float near = 0.0; near < 1.0 && p.y > -0.4; near += 0.7) color = mesas(color, p, near);
#elif defined(HILLS)
  for (float near = 0.0; near < 0.5 && p.y > SHORE - 0.07 && p.y < 0.6 - 0.6 * near; near += 0.35) {
    color = mountains(color, p, near);
  }
  for (float near = 0.62; near < 1.0 && abs(p.y - SHORE - 0.08) < 0.15; near += 0.3) color = forest(color, p, near);
  color = mix(color, mix(painting.mist, painting.depths, smoothstep(0.0, 0.85, SHORE - p.y)),
              smoothstep(0.0, 0.06, SHORE - p.y));
#endif
  for (float near = 0.0; near < 1.0 && (p.y < 0.1 || BACKDROP == REEF); near += 0.4) color = swells(color, p, near);
  color = foreground(color, p);
  // Grain, as on paper, also hides the steps of 8 bits.
  fragColor = vec4(color + (gradientNoise(gl_FragCoord.xy) - 0.5) * 0.008, 1.0);
}
