// The last step for anything solid. MIRRORED and SUNKEN draw the parts above and below the water for the sea to sample.
#include "ocean/ground.glsl"

vec4 finish(vec3 light, vec3 world, float level, vec4 haze) {
#if defined(MIRRORED)
  if (world.y < level) discard;
  return vec4(encodeLight(mix(light, haze.rgb, haze.a)), 1.0);
#elif defined(SUNKEN)
  if (world.y > level + 0.4) discard;
  float path = 2.5 * max(level - world.y, 0.0) + 0.5;
  return vec4(encodeLight(light * exp(-uExtinction * path) * 0.6), 1.0) * exp(-(0.06 + uExtinction.g) * path);
#elif defined(UNDER)
  return present(throughWater(light, world - uEye), gl_FragCoord.xy);
#else
  return present(mix(light, haze.rgb, haze.a), gl_FragCoord.xy);
#endif
}
