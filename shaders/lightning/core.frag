#include "lightning/capsule.glsl"

uniform vec3 uHue;

const vec3 EMBER = vec3(0.75, 0.46, 0.16);

void main() {
  float d = distanceToSegment();
  float brightness = abs(vBrightness);
  // A line thinner than a pixel keeps a pixel's width and dims instead, so it never breaks up.
  float radius = max(vShape.w, 0.6);
  float thin = sqrt(vShape.w / radius);
  float core = clamp((radius - d) * 0.8 + 0.6, 0.0, 1.0) * thin * brightness;
  float halo = max(1.0 - d / (1.5 + 4.5 * vShape.w), 0.0);
  vec3 hue = vBrightness < 0.0 ? EMBER : uHue;
  // As on film, the hue saturates first and white comes last.
  fragColor = vec4(hue * (1.2 * halo * (0.6 + halo) * thin * brightness + core) + 0.7 * core * core, 0.0);
}
