// The boat, what is dropped, and the palms.
#include "ocean/solid.glsl"

flat in vec3 vAmbient;
in vec3 vWorld, vNormal, vUv, vShadow;
in vec4 vHaze;
flat in vec4 vPaint;
out vec4 color;
uniform sampler2D uShadowMap;
uniform float uLevel;

// One above `edge` and zero below, over a pixel.
float above(float value, float edge) { return clamp((value - edge) / max(fwidth(value), 1e-5) + 0.5, 0.0, 1.0); }
float between(float value, float low, float high) { return above(value, low) - above(value, high); }

// Dark seams at whole numbers, which fade as they crowd together.
float seams(float value) {
#ifdef PLAIN
  return 0.95;
#else
  float width = fwidth(value);
  return 1.0 - (1.0 - smoothstep(0.0, 0.07 + width, abs(fract(value + 0.5) - 0.5))) * max(0.45 - 0.7 * width, 0.0);
#endif
}

float sunlit() {
#ifdef SHADOWED
  vec2 nearest = vec2(texture(uShadowMap, vShadow.xy - 0.001).r, texture(uShadowMap, vShadow.xy + 0.001).r);
  return dot(clamp((nearest - vShadow.z) * 120.0 + 1.6, 0.0, 1.0), vec2(0.5));
#else
  return 1.0;
#endif
}

void main() {
#if defined(SHADOW)
  color = vec4(vShadow.z);
#elif defined(LID)
  color = vec4(0.0);
#else
  vec3 view = normalize(uEye - vWorld), normal = normalize(vNormal);
  if (dot(normal, view) < -0.15) normal = -normal;
#ifdef SHADOWED
  float wear = texture(uNoise, vec2(vUv.x * 2.0, vUv.z * 0.06 + vUv.y * 0.1)).g;
#else
  float wear = 0.5;
#endif

  // Every pattern is worked out before one is chosen, because they take derivatives. The order is Pattern's.
  const vec3 WHITE = vec3(0.8, 0.78, 0.72);
  vec3 hull = mix(vPaint.rgb, WHITE, above(vUv.y, 0.8) + between(vUv.z, 0.1, 0.2));
  hull = mix(hull, vec3(0.22, 0.035, 0.025), 1.0 - above(vUv.z, 0.1)) * seams(vUv.y * 15.0);
  float board = floor(vUv.y * 14.0);
  vec3 planks = vPaint.rgb * seams(vUv.y * 14.0) * (0.8 + 0.4 * fract(board * board * 0.37));
  float pane = abs(fract(vUv.x * 12.0) - 0.5), row = abs(vUv.y - 0.76);
  float glass = (1.0 - above(pane, 0.36)) * (1.0 - above(row, 0.115));
  vec3 house = mix(vPaint.rgb, vec3(0.25, 0.11, 0.04), between(vUv.y, 0.6, 0.92));
  house = mix(house * seams(vUv.x * 60.0), vec3(0.01, 0.015, 0.02), glass);
  vec3 cloth = vPaint.rgb * seams(vUv.y * 6.0);
  int pattern = int(vPaint.w + 0.5);
  vec3 albedo = pattern == 1 ? hull : pattern == 2 ? planks : pattern == 3 ? house : pattern == 4 ? cloth : vPaint.rgb;
  albedo *= 0.8 + 0.36 * wear;
  glass *= float(pattern == 3);
  float gloss = pattern == 2 || pattern == 4 ? 0.1 : 0.5 + 1.5 * glass;

  float shade = sunlit(), facing = dot(normal, uSun);
  // Cloth and leaves let light through.
  vec3 direct = uSunlight * shade * max(facing, pattern == 4 ? 0.1 - 0.6 * facing : 0.0);
  vec3 falling = vAmbient * (0.75 + 0.25 * normal.y) * clamp(0.7 + 0.2 * vUv.z, 0.6, 1.0) + direct;
#ifdef FLASH
  vec3 towards, flash = uFlashLight * flashAt(vWorld, towards);
  falling += flash * (0.1 + max(dot(normal, towards), 0.0));
#endif
#ifdef UNDER
  falling = (falling + murk(normal) * 2.0) * exp(uExtinction * min(vWorld.y - uLevel, 0.0));
#endif
  vec3 mirrored = reflect(-view, normal);
  vec3 sky = vHaze.rgb * clamp(0.7 + 2.0 * mirrored.y, 0.1, 0.8);
  float edge = 1.0 - abs(dot(normal, view)), highlight = pow(max(dot(mirrored, uSun), 1e-4), 60.0);
  vec3 light = albedo * falling + gloss * (sky * (0.05 + 0.4 * edge * edge * edge * edge) + direct * highlight);
  light += vec3(1.5, 0.75, 0.25) * uNight * glass + vPaint.rgb * float(pattern == 5) * (0.2 + 4.0 * uNight);
  color = finish(light, vWorld, uLevel, vHaze);
#ifdef VIEW
  color = vec4(0.0, 0.0, 0.0, 1.0);
#endif
#endif
}
