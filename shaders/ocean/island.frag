#include "ocean/solid.glsl"

in vec3 vWorld;
in vec4 vHaze;
in float vSunlit;
out vec4 color;

void main() {
  vec2 place = vWorld.xz, uv = (place + uOrigin + vWorld.y * vec2(0.3, 0.6)) / 80.0;
  float height = groundAt(place), lod = log2(distance(vWorld, uEye) * uPixel) + 0.5;
  vec3 normal =
      normalize(vec3(height - groundAt(place + vec2(2.0, 0.0)), 2.0, height - groundAt(place + vec2(0.0, 2.0))));
  vec4 broad = texture(uNoise, uv / 4.0), crowns = texture(uNoise, uv, -1.0);
  float sunward = texture(uNoise, uv + uSun.xz * 0.012, -1.0).b;

  // Sand, darker where the swash wets it; forest behind the beach; bare rock on the steepest faces.
  float forest = smoothstep(1.5, 1.7, height + 1.2 * (crowns.b - 0.5) + broad.g - 0.5);
  float rock = smoothstep(0.42, 0.5, 1.0 - normal.y + 0.45 * (crowns.g - 0.5) + 0.3 * (broad.g - 0.5));
#ifdef NEAR
  vec3 sand = sandAt(place, 0.0, lod);
#else
  vec3 sand = SAND;
#endif
  sand *= mix(0.6, 1.1, smoothstep(0.1, 0.45, height));
  vec3 leaves =
      mix(vec3(0.018, 0.05, 0.016), vec3(0.085, 0.125, 0.025), broad.b * crowns.g * 1.8) * (0.35 + 1.3 * crowns.b);
  vec3 stone = vec3(0.2, 0.175, 0.145) * (0.45 + crowns.r);
  vec3 albedo = mix(sand, mix(leaves, stone, rock), forest);
  float facing = max(dot(normal, uSun) + 1.8 * forest * (crowns.b - sunward), 0.0);
  vec3 falling = uAmbient * (0.6 + 0.4 * normal.y) + uSunlight * facing * vSunlit;
#ifdef FLASH
  vec3 towards, flash = uFlashLight * flashAt(vWorld, towards);
  falling += flash * max(dot(normal, towards), 0.0);
#endif
#ifdef UNDER
  color = finish(bedAt(place, max(-vWorld.y, 0.0), lod, 1.0), vWorld, 0.0, vHaze);
#else
  color = finish(albedo * falling, vWorld, 0.0, vHaze);
#endif
#ifdef VIEW
  color = vec4(0.0, 0.0, 0.0, 1.0);
#endif
}
