// A dome whose first meridian faces the sun. With MAP it is drawn flat, into uSky.
#include "passes/world.glsl"

layout(location = 0) in vec2 aGrid;
uniform sampler2D uAtmosphere;  // As Atmosphere::table describes it.
out vec3 vCloudUv;              // In the clouds' map, times w; then w.
out vec4 vAir;                  // w: how clear the haze and mist in front of the clouds are.
out vec3 vRay;

const vec2 CELLS = vec2(48.0, 20.0);  // The first row of vertices is a skirt below these.
#ifdef MAP
const float SKIRT = -0.6;  // Radians.
#else
const float SKIRT = -0.012;
#endif

void main() {
  float turn = aGrid.x / CELLS.x - 0.5, v = (aGrid.y - 1.0) / CELLS.y;
  float bearing = 2.0 * PI * (turn + sky.turns.x), elevation = v < 0.0 ? SKIRT : 0.5 * PI * v * v;
  vRay = vec3(sin(bearing), 0.0, -cos(bearing)) * cos(elevation) + vec3(0.0, sin(elevation), 0.0);
  v = max(v, 0.0);
  vec3 air = textureLod(uAtmosphere, (vec2(2.0 * abs(turn), v) * 31.0 + 0.5) / 32.0, 0.0).rgb;
  float veil =
      (world.haze * 0.11 * world.cloudUnit + 0.1 * world.mist + 0.03 * world.spume) / (max(vRay.y, 0.0) + 0.03);
  vAir = vec4(4.0 * air * air, exp(-veil));
  vCloudUv = vec3(turn + sky.turns.x + sky.turns.y, clamp(v, 0.004, 0.99), 1.0);
#ifdef MAP
  gl_Position = vec4(vRay.xz * (0.98 / (1.0 + vRay.y)), 0.0, 1.0);
#else
  gl_Position = (camera.viewProjection * vec4(vRay, 0.0)).xyww;
#ifndef LEAN
  vCloudUv = vec3(0.5 * (gl_Position.xy + gl_Position.w), gl_Position.w);
#endif
#endif
}
