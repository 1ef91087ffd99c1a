// The low tier of "ripple/surface.frag": two taps, no caustics pass, and one reflectance for the whole picture.
#include "lib/color.glsl"
#include "ripple/sky.glsl"
#include "ripple/surface_map.glsl"

uniform sampler2D uFloor;
in vec2 vUv;
in vec2 vFloorUv;
in vec2 vMirrored;
flat in vec4 vBend;
flat in vec3 vTint;
flat in vec4 vGain;
out vec4 fragColor;

void main() {
  vec4 surface = surfaceAt(vUv);
  vec2 slope = SLOPE_RANGE * surface.xy;
  vec3 ground = toLinear(texture(uFloor, vFloorUv + slope * vBend.xy).rgb);
  float light = 1.0 + 0.5 * (overhead(surface) - 1.0) * vGain.x + 0.8 * relief(slope) * vGain.y;
  vec2 above = vMirrored - 2.0 * slope;
  vec3 sky = cloudySky(above, 0.0) * vGain.w + sunGlint(above) * vGain.z;
  fragColor = vec4(sqrt(ground * vTint * max(light, 0.0) + sky), 1.0);
}
