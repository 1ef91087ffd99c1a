// The light, air and water that every layer of a seascape shares.
#include "blocks/camera.glsl"
#include "blocks/lights.glsl"
#include "blocks/world.glsl"
#include "lib/lamp.glsl"
#include "lib/optics.glsl"
#include "passes/light_store.glsl"

// sim::seaPattern(): lace, soft noise, lumps and fine lace. Every scale that reads it divides NOISE_PERIOD.
uniform sampler2D uNoise;
uniform sampler2D uSky;

// A mip level or bias in steps, for lean tiers. A software renderer reads a texture four times over where neighbouring
// pixels ask for different ones.
float stepped(float level) {
#ifdef LEAN
  return 0.5 * floor(2.0 * level + 0.5);
#else
  return level;
#endif
}

// The upper hemisphere in stereographic projection.
vec2 skyUv(vec3 direction) { return 0.5 + direction.xz * (0.49 / (1.0 + abs(direction.y))); }
vec3 skyAt(vec3 direction, float lod) { return loadLight(textureLod(uSky, skyUv(direction), stepped(lod)).rgb); }

vec3 daylight() { return lights.skylight + lights.sunlight * max(lights.toSun.y, 0.0); }

// Clouds lie between these heights, in their own units, and their pattern repeats after CLOUD_PERIOD.
const float CLOUD_BASE = 1.0, CLOUD_PERIOD = 24.0;

// Above zero where there is cloud, and the more the taller it is.
float cloudBank(vec2 place) {
  return textureLod(uNoise, place / CLOUD_PERIOD + 0.37, 0.0).g - 0.84 + 0.62 * world.cloudCover;
}

// The share of sunlight that the clouds let down to a point. An overcast has dimmed the sun already.
float cloudShade(vec3 point) {
#ifdef LEAN
  return 1.0;
#else
  vec2 above = point.xz / world.cloudUnit + lights.toSun.xz * ((CLOUD_BASE + 0.25) / max(lights.toSun.y, 0.12));
  return 1.0 - 0.8 * (1.0 - world.overcast) * smoothstep(0.0, 0.06, cloudBank(above + world.cloudOrigin.xz));
#endif
}

// The colour and opacity of the air between the eye and a point.
vec4 hazeAt(vec3 point) {
  const float HAZE_HEIGHT = 1500.0, MIST_HEIGHT = 22.0;     // Metres.
  const float MIST_DENSITY = 0.012, SPUME_DENSITY = 0.003;  // For each metre, at their thickest.
  vec3 ray = point - camera.eye;
  float range = length(ray), height = max(point.y + camera.eye.y, 0.0),
        low = 1.0 / (1.0 + height * height / (MIST_HEIGHT * MIST_HEIGHT));
  float bank = textureLod(uNoise, (point.xz + world.origin - world.drift) / 640.0, 1.0).g;
  float density = world.haze / (1.0 + height / HAZE_HEIGHT) +
                  (world.mist * MIST_DENSITY + world.spume * SPUME_DENSITY) * bank * bank * low;
  // The air has the horizon's colour along a level ray, and that of the whole sky along a steep one.
  vec3 horizon = skyAt(normalize(vec3(ray.x, 0.004 * range, ray.z)), 0.0);
  float steep = min(2.0 * ray.y * ray.y / (range * range), 1.0);
  return vec4(mix(horizon, 0.45 * lights.skylight, steep), 1.0 - exp(-range * density));
}

// Light scattered towards a diver who looks along `direction`. Tuned.
vec3 murk(vec3 direction) {
  float up = 0.5 + 0.5 * direction.y, sunward = 0.5 + 0.5 * dot(direction, lights.toSun);
  vec3 filtered = daylight() * exp(world.extinction * (0.6 * max(min(camera.eye.y, 0.0), -25.0) - 9.0));
  return world.deep * 0.7 + filtered * vec3(0.04, 0.15, 0.12) * up * (0.5 + 3.0 * up * sunward * sunward);
}

// The water is made twice as clear as it is, so that a diver has something to see.
vec3 throughWater(vec3 light, vec3 ray) {
  float range = length(ray);
  return mix(murk(ray / range), light, exp(-(world.extinction * 0.45 + 0.015) * range));
}

// The lamps' light on a face. `wrap` is the share that reaches it from any side, by way of the clouds and the rain.
vec3 lampLight(vec3 point, vec3 normal, float wrap) {
  float sum = 0.0;
#ifdef LAMPS
  for (int i = 0; i < lights.lampCount; i++) {
    vec4 start = lights.lampStarts[i], run = lights.lampRuns[i];
    vec3 towards = start.xyz + 0.7 * run.xyz - point;
    sum += start.w * lampFalloff(towards, lights.lampReach) * (wrap + max(dot(normal, normalize(towards)), 0.0));
  }
#endif
  return lights.lampColor * sum;
}
