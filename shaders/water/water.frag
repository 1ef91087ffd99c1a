// With EDGES it also draws the waterline, foam, mirror image and rim, which open water need not pay for.
#include "water/distortion.glsl"

uniform sampler2D uWaterline;
in vec3 vKept;
in vec3 vVeil;
in vec3 vShaft;
flat in vec4 vSurface;
flat in vec4 vPhases;

const float BAND = 0.2;  // kBand in the renderer.

// Beams that fan out from a point above the water, and slide over each other.
vec3 shafts() {
  // Three waves, each of two parabolas.
  vec3 turn = fract(vShaft.x / vShaft.y * vec3(2.7, 4.6, 8.4) + vPhases.xyz) - 0.5;
  float beams = dot(turn * (abs(turn) - 0.5), vec3(7.2, 5.6, 3.2));
  beams = max(beams + 0.15, 0.0);
  return beams * beams * vShaft.z * vec3(0.3, 0.43, 0.35);
}

vec3 underwater(vec2 offset) { return grab(vUv + offset) * vKept + vVeil + shafts(); }

vec3 nearSurface(vec2 d) {
  float afloat = step(vPool.w, 0.9995), below = vPool.w - vUv.y;
  float rise = afloat * texture(uWaterline, vec2(vUv.x, 0.5)).r / 128.0;
  float fade = clamp(1.0 - below / BAND, 0.0, 1.0), depth = below + rise * fade;
  vec3 color = underwater(d * vReach * mix(1.0, headroom(vec2(depth), min(vSurface.z, BAND)).x, vSurface.w * afloat));

  // Wavelets, closer together towards the waterline, break the mirror image into streaks.
  float streak = sin(2.3 / (max(depth, 0.0) + 0.045) + 170.0 * depth + 14.0 * d.y + vPhases.w);
  float image = vPool.w + rise + 1.5 * depth;
  vec3 mirrored = grab(vec2(vUv.x + depth * (0.06 * streak + 0.1 * d.x) / vFrame.x, min(image, 2.0 - image)));
  color = mix(color, mirrored * (0.5 + 0.5 * vTint), afloat * vSurface.x * fade * fade * (0.88 + 0.12 * streak));

  float thickness = vSurface.y * max(0.007 + 0.016 * d.x + 0.45 * rise, 0.0035);
  float foam = clamp((thickness - depth) / vFrame.y + 0.5, 0.0, 1.0) + 0.3 * vSurface.y * max(1.0 - depth * 45.0, 0.0);
  float rim = 0.4 * max(1.0 - 180.0 * fromWalls(), 0.0);
  color = mix(color, 0.5 + 0.55 * mirrored, min(afloat * foam + rim, 1.0) * min(4.0 * vSurface.y, 0.9));
  float wet = clamp(depth / vFrame.y + 0.5, 0.0, 1.0);
  if (wet < 1.0) color = mix(grab(vUv), color, wet);
  return color;
}

void main() {
#ifdef EDGES
  fragColor = vec4(nearSurface(distortion()), 1.0);
#else
  fragColor = vec4(underwater(distortion() * vReach), 1.0);
#endif
}
