// The MAP, which water mirrors, leaves out the sun: that has a glint of its own. STARS adds those.
#include "lib/hash.glsl"
#include "materials/sky.glsl"
#include "passes/output.glsl"
#include "passes/world.glsl"

uniform sampler2D uClouds;
in vec3 vCloudUv, vRay;
in vec4 vAir;

// At most one to a cell of the sky's map.
float starsAt(vec3 ray) {
  const float CELLS = 520.0, SHARE = 0.05;
  vec2 place = skyUv(ray) * CELLS, cell = floor(place), random = hash2(ivec2(cell));
  float star = max(1.0 - 5.0 * length(place - cell - 0.25 - 0.5 * fract(random * 97.0)), 0.0);
  float magnitude = max(random.x - 1.0 + SHARE, 0.0) / SHARE;
  return 6.0 * star * star * magnitude * magnitude * ray.y;
}

void main() {
  vec3 light = vAir.rgb, ray = normalize(vRay);
  vec4 cloud = textureProjLod(uClouds, vCloudUv, 0.0);
  cloud.rgb *= 2.0 * cloud.rgb;
#ifndef MAP
  vec3 offSun = ray - lights.toSun;
  float away = dot(offSun, offSun);
  if (away < 0.25) {
    float disc = sunDisc(away) * max(1.0 - 1.1 * cloud.a, 0.0) * (1.0 - world.overcast);
    light += lights.sunlight * (disc + aureole(away) * (1.0 - 0.8 * world.night) * (1.0 - 0.7 * cloud.a));
  }
#ifdef STARS
  light += world.night * (1.0 - world.overcast) * starsAt(ray);
#endif
#endif
  vec3 flash = vec3(0.0);
#ifdef LAMPS
  vec3 offFlash = ray - normalize(lights.lampStarts[0].xyz + lights.lampRuns[0].xyz - camera.eye + 1e-3);
  flash = lights.lampColor * lights.lampStarts[0].w * flashSpread(dot(offFlash, offFlash));
  light += 0.22 * flash;  // Rain and haze glow too.
#endif
  vec3 body = cloudMaterial(cloud, CloudLight(world.cloudLight, mix(lights.skylight, vAir.rgb, 0.3), 2.6 * flash));
  light += (body - light * cloud.a) * vAir.w;
#ifdef MAP
  fragColor = vec4(storeLight(light), 1.0);
#else
  emit(light, 1.0);
#endif
}
