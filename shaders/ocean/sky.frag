#include "ocean/scene.glsl"

in vec2 vUv;
in vec3 vAir;
in float vClear;
in vec3 vRay;
in vec3 vSides;
in vec3 vScreen;
out vec4 color;
uniform sampler2D uClouds, uVeil;
uniform vec3 uCloudLight;

void main() {
  vec3 light = vAir;
  vec4 cloud = texture(uClouds, vUv);
  vec3 ray = normalize(vRay), toSun = ray - uSun;
  float away = dot(toSun, toSun);
#ifndef MAP
  // The disc is a little larger than life, inside an aureole.
  if (away < 0.25) {
    float disc = 1.0 - smoothstep(0.00007, 0.00013, away), fade = 1.0 - 4.0 * away;
    float aureole = (0.0005 / (away + 0.0004) + 0.004 / (away + 0.03)) * fade * fade * (1.0 - 0.8 * uNight);
    light += uSunlight *
             (30.0 * disc * max(1.0 - 1.25 * cloud.a, 0.0) * (1.0 - uOvercast) + aureole * (1.0 - 0.7 * cloud.a));
  }
#ifdef STARS
  vec2 place = skyUv(ray) * 520.0, cell = floor(place);
  vec4 random = texelFetch(uNoise, ivec2(cell.x * cell.y + cell.x * 37.0, cell.y * 91.0 + cell.x * cell.x) & 255, 0);
  float star = max(1.0 - 5.0 * length(place - cell - 0.25 - 0.5 * random.ba), 0.0);
  light += uNight * (1.0 - uOvercast) * ray.y * star * star * max(random.g - 0.74, 0.0) * 40.0;
#endif
#endif
  if (cloud.a > 0.0) {
    float sunlit = max(dot(vec3(2.0 * cloud.r - cloud.a, cloud.gb), vSides), 0.0);
    vec3 shade = mix(uAmbient, light, 0.3) *
                 ((0.6 - 0.42 * uOvercast) * cloud.a + (0.5 + 0.25 * uOvercast) * cloud.b + 0.25 * cloud.g);
    vec3 body = shade + uCloudLight * (0.07 * cloud.a + sunlit);
    light += (body - light * cloud.a) * vClear;
  }
#ifdef FLASH
  vec3 toFlash = ray - normalize(uFlashPlace - uEye);
  light +=
      uFlashLight * (0.04 + 0.3 * cloud.a + 1.2 * cloud.g * cloud.a) * (0.05 + 0.05 / (dot(toFlash, toFlash) + 0.05));
#endif
#ifdef MAP
  color = vec4(dither(encodeLight(light), gl_FragCoord.xy), 1.0);
#else
  color = present(light, gl_FragCoord.xy);
#endif
#ifdef VEIL
  vec4 veil = textureProjLod(uVeil, vScreen, 0.0);
  color = color * (1.0 - veil.a) + veil;
#endif
}
