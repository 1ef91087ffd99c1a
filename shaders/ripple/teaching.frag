#include "ripple/surface_map.glsl"

uniform sampler2D uCaustics;
uniform int uView;
in vec2 vUv;
flat in vec2 vDrift;
out vec4 fragColor;

void main() {
  vec4 surface = surfaceAt(vUv);
  // Crests are orange and troughs blue, stretched so that old rings still show.
  float height = surface.z / (abs(surface.z) + 0.15);
  vec3 color = mix(vec3(0.11, 0.13, 0.17), height > 0.0 ? vec3(1.0, 0.72, 0.35) : vec3(0.25, 0.62, 1.0), abs(height));
  if (uView == 2) color = 0.5 + 0.5 * normalize(vec3(vec2(-3.0, 3.0) * SLOPE_RANGE * surface.xy, 1.0));
  vec3 light = sqrt(texture(uCaustics, vUv - vDrift).r) * vec3(1.0, 0.97, 0.9);
  fragColor = vec4(uView == 3 ? light : color, 1.0);
}
