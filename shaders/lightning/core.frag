#include "lightning/capsule.glsl"

flat in vec3 vHue;

const vec3 EMBER = vec3(0.5, 0.32, 0.1);

void main() {
  float d = distanceToSegment();
  float brightness = abs(vBrightness);
  // A line thinner than a pixel keeps a pixel's width and dims instead, so it never breaks up.
  float radius = max(vShape.w, 0.6);
  float thin = sqrt(vShape.w / radius);
  float core = clamp((radius - d) * 0.7 + 0.7, 0.0, 1.0) * thin * min(1.5 * brightness, 1.0);
  float halo = max(1.0 - d / (2.0 + 7.0 * vShape.w), 0.0);
  vec3 hue = vBrightness < 0.0 ? EMBER * halo : vHue;
  // As on film, the hue saturates first and white comes last.
  fragColor = vec4(hue * (halo * (1.5 + 1.1 * halo * halo) * thin * sqrt(brightness)) + 0.8 * core * core, 0.0);
}
