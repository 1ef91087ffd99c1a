// What a diver sees where there is nothing else: the seabed, murk and shafts of sunlight.
#include "ocean/ground.glsl"

in vec2 vUv;
out vec4 color;
uniform mat3 uClipToRay;

void main() {
  vec3 ray = normalize(uClipToRay * vec3(vUv * 2.0 - 1.0, 1.0));
#ifdef SHAFTS
  // Caustics are summed along the ray, each traced back to where its light entered the water.
  float shafts = 0.0, jitter = gradientNoise(gl_FragCoord.xy);
  for (float i = 0.0; i < 6.0; i++) {
    vec3 at = uEye + ray * (1.0 + (i + jitter) * 1.2);
    vec2 entry = at.xz - uSun.xz * at.y * 0.8;
    float focused = textureLod(uCausticMap, entry * uFinest.x + uFinest.yz, 4.0).r;
    shafts += max(focused - 0.22, 0.0) * clamp(-at.y, 0.0, 1.0) * exp(0.1 * min(at.y, 0.0));
  }
  vec3 light = uSunlight * exp(-uExtinction * 8.0) * shafts * uCaustics * (0.4 + 0.3 * dot(ray, uSun));
  color = vec4(light * max(uSun.y, 0.0), 0.0);
#else
  float range = (uEye.y + uDepth) / max(-ray.y, 1e-4);
  vec3 light = murk(ray);
  if (range < 150.0) {
    float lod = log2(range * uPixel * inversesqrt(max(-ray.y, 0.01)));
    light = throughWater(bedAt(uEye.xz + ray.xz * range, uDepth, lod, 1.0), ray * range);
  }
  color = present(light, gl_FragCoord.xy);
#endif
}
