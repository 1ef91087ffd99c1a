// A dome whose first meridian faces the sun. With MAP it is drawn flat, into uSky.
#include "ocean/scene.glsl"

layout(location = 0) in vec2 aGrid;
uniform mat4 uViewProjection;
uniform vec2 uTurns;  // The sun's bearing and the clouds' drift.
uniform sampler2D uAtmosphere;
out vec2 vUv;  // In the panorama.
out vec3 vAir;
out float vClear;  // Of the haze and mist in front of the clouds.
out vec3 vRay;
out vec3 vScreen;  // Its uv times w, and w.
out vec3 vSides;   // How much of the sunlight on a cloud comes from its side, from behind it and from above.

// How far the dome reaches below the horizon, in radians.
#ifdef MAP
const float SKIRT = -0.6;
#else
const float SKIRT = -0.012;
#endif

void main() {
  float turn = aGrid.x / 48.0 - 0.5, v = (aGrid.y - 1.0) / 20.0;
  float bearing = 2.0 * PI * (turn + uTurns.x), elevation = v < 0.0 ? SKIRT : 0.5 * PI * v * v;
  vRay = vec3(sin(bearing), 0.0, -cos(bearing)) * cos(elevation) + vec3(0.0, sin(elevation), 0.0);
  v = max(v, 0.0);
  vAir = decodeLight(textureLod(uAtmosphere, (vec2(2.0 * abs(turn), v) * 31.0 + 0.5) / 32.0, 0.0).rgb);
  vClear = exp(-(uHaze * 120.0 + uMist * 0.1) / (max(vRay.y, 0.0) + 0.03));
  vUv = vec2(turn + uTurns.x + uTurns.y, clamp(v, 0.004, 0.99));
  float behind = smoothstep(0.1, 1.0, dot(vRay, uSun));
  vSides = vec3(-0.8 * sin(2.0 * PI * turn) * length(uSun.xz), 1.5 * behind * behind, 1.0 - 0.75 * behind);
#ifdef MAP
  gl_Position = vec4(vRay.xz * (0.98 / (1.0 + vRay.y)), 0.0, 1.0);
#else
  gl_Position = (uViewProjection * vec4(vRay, 0.0)).xyww;
#endif
  vScreen = vec3(0.5 * (gl_Position.xy + gl_Position.w), gl_Position.w);
}
