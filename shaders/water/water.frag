#include "water/distortion.glsl"

uniform sampler2D uWaterline;
flat in vec4 vLook;  // Depth tint, light shafts, mirror, foam.
flat in vec4 vPhases;
flat in vec3 vDeep;

// The waterline, foam and mirror image lie within this share of the picture's height below the level.
const float BAND = 0.2;

// Beams that fan out from a point above the picture, and slide over each other.
float shafts(float depth) {
  float bearing = (vUv.x - 0.3) * vFrame.x / (depth + 0.75);
  float beams = dot(sin(bearing * vec3(17.0, 29.0, 53.0) + vPhases.xyz), vec3(0.45, 0.35, 0.2));
  beams = max(beams + 0.15, 0.0);
  return beams * beams / (1.0 + 14.0 * depth * depth + 1.2 * bearing * bearing);
}

vec3 underwater(vec2 offset, float depth) {
  vec3 color = grab(vUv + offset) * vTint;
  // Red goes first.
  vec3 lost = depth * vLook.x * vec3(2.6, 2.0, 1.9);
  color = (color + vDeep * lost) / (1.0 + lost);
  return color + vLook.y * shafts(depth) * vec3(0.34, 0.44, 0.36) * vTint;
}

vec3 nearSurface(vec2 d, vec2 offset, float below) {
  float rise = textureLod(uWaterline, vec2(vUv.x, 0.5), 0.0).r / 128.0;
  float fade = min(1.0 - below / BAND, 1.0), depth = below + rise * fade;
  offset *= mix(1.0, headroom(vec2(depth), min(vMotion.z, BAND)).x, vMotion.w);
  vec3 color = underwater(offset, max(depth, 0.0));

  // Wavelets, closer together towards the waterline, break the mirror image into streaks.
  float streak = sin(2.3 / (max(depth, 0.0) + 0.045) + 170.0 * depth + 14.0 * d.y + vPhases.w);
  vec2 image = vec2(vUv.x + depth * (0.06 * streak + 0.1 * d.x) / vFrame.x, vPool.w + rise + 1.5 * depth);
  vec3 mirrored = grab(vec2(image.x, min(image.y, 2.0 - image.y)));
  color = mix(color, mirrored * (0.5 + 0.5 * vTint), vLook.z * fade * fade * (0.88 + 0.12 * streak));

  float thickness = vLook.w * max(0.007 + 0.016 * d.x + 0.45 * rise, 0.0035);
  float foam = clamp((thickness - depth) / vFrame.y + 0.5, 0.0, 1.0) + 0.3 * vLook.w * max(1.0 - depth * 45.0, 0.0);
  color = mix(color, 0.5 + 0.55 * mirrored, min(foam, 1.0) * min(4.0 * vLook.w, 0.9));
  float wet = clamp(depth / vFrame.y + 0.5, 0.0, 1.0);
  if (wet < 1.0) color = mix(grab(vUv), color, wet);
  return color;
}

void main() {
  vec2 d = distortion(), offset = guarded(d * vMotion.z);
  float below = vPool.w - vUv.y;
  // Offsets longer than the band still must not reach the air.
  offset.y = min(offset.y, mix(1.0, 0.5 * max(below, 0.0), vMotion.w));
  vec3 color;
  if (below < BAND && vPool.w < 1.0) {
    color = nearSurface(d, offset, below);
  } else {
    color = underwater(offset, below);
  }
  // A bright rim shows where the water ends, when that is inside the picture.
  color += min(4.0 * vLook.w, 1.0) * 0.35 * step(0.0, below) * max(1.0 - 180.0 * fromWalls(), 0.0);
  fragColor = vec4(color, 1.0);
}
