// What every pass of the ocean shares. Places are metres from the centre tile's corner; light is linear and exposed.
#include "lib/color.glsl"
#include "lib/optics.glsl"

// In the order of SceneUniforms.
uniform vec4 uScene[11];
#define uEye uScene[0].xyz
#define uPhase uScene[0].w
#define uSun uScene[1].xyz
#define uOvercast uScene[1].w
#define uSunlight uScene[2].rgb
#define uMist uScene[2].w
#define uAmbient uScene[3].rgb
#define uHaze uScene[3].w
#define uDeep uScene[4].rgb
#define uGlow uScene[4].w
#define uExtinction uScene[5].rgb
#define uDepth uScene[5].w
#define uNight uScene[6].z
#define uPixel uScene[6].w
#define uIslandUv uScene[7].xy
#define uWaveHeight uScene[7].z
#define uCaustics uScene[7].w
#define uOrigin uScene[8].xy
#define uDrift uScene[8].zw
#define uFlashPlace uScene[9].xyz
#define uFlashReach uScene[9].w
#define uFlashLight uScene[10].rgb

// sim::seaPattern(). Its scales divide 5,120 m, at which uOrigin wraps.
uniform sampler2D uNoise;
uniform sampler2D uSky;

// Eight bits hold light up to 4 as its square root.
vec3 encodeLight(vec3 light) { return 0.5 * toDisplay(light); }
vec3 decodeLight(vec3 encoded) { return 4.0 * encoded * encoded; }

// The upper hemisphere in stereographic projection.
vec2 skyUv(vec3 direction) { return 0.5 + direction.xz * (0.49 / (1.0 + abs(direction.y))); }

vec4 present(vec3 light, vec2 pixel) { return vec4(dither(toDisplay(filmic(light)), pixel), 1.0); }

vec3 daylight() { return uAmbient + uSunlight * max(uSun.y, 0.0); }

// Light scattered towards a diver who looks along `direction`.
vec3 murk(vec3 direction) {
  float up = 0.5 + 0.5 * direction.y, sunward = 0.5 + 0.5 * dot(direction, uSun);
  vec3 filtered = daylight() * exp(uExtinction * (0.6 * min(uEye.y, 0.0) - 9.0));
  return uDeep * 0.7 + filtered * vec3(0.04, 0.15, 0.12) * up * (0.5 + 3.0 * up * sunward * sunward);
}

// The colour and opacity of the air between the eye and a point.
vec4 hazeAt(vec3 world) {
  vec3 ray = world - uEye;
  float range = length(ray), height = max(world.y + uEye.y, 0.0);
  float bank = textureLod(uNoise, (world.xz + uOrigin - uDrift) / 640.0, 1.0).g;
  float density = uHaze / (1.0 + height / 1500.0) + uMist * 0.012 * bank * bank / (1.0 + height * height / 500.0);
  vec3 level = normalize(vec3(ray.x, 0.004 * range, ray.z));
  return vec4(decodeLight(textureLod(uSky, skyUv(level), 0.0).rgb), 1.0 - exp(-range * density));
}

vec3 throughWater(vec3 light, vec3 ray) {
  float range = length(ray);
  return mix(murk(ray / range), light, exp(-(uExtinction * 0.45 + 0.015) * range));
}

// The flash's direction at a point, and the share of uFlashLight that gets there. Unused unless FLASH is defined.
float flashAt(vec3 world, out vec3 towards) {
  towards = (uFlashPlace - world) / uFlashReach;
  float away = dot(towards, towards) + 1e-8;
  towards *= inversesqrt(away);
  return 1.0 / (1.0 + away);
}
