// The world is 2 high, with y up from its centre.
#include "blocks/water.glsl"

const int LAKE = 0, NIGHT = 1, DESERT = 2, REEF = 3;
const float SHORE = -0.08;

vec3 rgb(int hex) { return vec3(ivec3(hex) >> ivec3(16, 8, 0) & 255) / 255.0; }

// The outline of the nearest ground. `world` is the aspect, the banks' scale and a pixel's size.
float ground(float x, vec3 world, int backdrop) {
  vec2 inset = (world.x + vec2(x, -x)) / world.y;
  vec2 banks = 1.0 - smoothstep(vec2(0.15, 0.2), vec2(1.25, 1.2), inset);
  float bumps = 0.03 * sin(3.1 * x + 1.0) + 0.012 * sin(9.7 * x) + 0.005 * sin(23.0 * x);
  return bumps + (backdrop <= NIGHT ? dot(banks, vec2(0.97, 0.93)) - 0.84 : dot(banks, vec2(0.2, 0.3)) - 0.76);
}

// Things are painted in daylight colours. The night dims them.
vec3 daylight(int backdrop) { return backdrop == NIGHT ? vec3(0.38, 0.48, 0.74) : vec3(1.0); }
