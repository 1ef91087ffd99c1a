#include "ocean/ground.glsl"

layout(location = 0) in vec2 aGrid;
uniform mat4 uViewProjection;
uniform vec4 uPlot;  // Half its size, then its centre.
uniform vec2 uCells;
out vec3 vWorld;
out vec4 vHaze;
out float vSunlit;

void main() {
  // Cells crowd towards the peaks, which make the skyline.
  vec2 across = 2.0 * aGrid / uCells - 1.0;
  vec2 place = across * mix(vec2(0.7, 0.4), vec2(1.0), across * across) * uPlot.xy + uPlot.zw;
  vWorld = vec3(place.x, max(groundAt(place), -uDepth - 0.1), place.y);
  vSunlit = 1.0;
#ifdef NEAR
  for (float range = 6.0; range < 100.0; range *= 1.7) {
    vec3 at = vWorld + uSun * range;
    vSunlit = min(vSunlit, clamp(0.7 + 6.0 * (at.y - groundAt(at.xz)) / range, 0.0, 1.0));
  }
#endif
  vHaze = hazeAt(vWorld);
#ifdef MIRRORED
  gl_Position = uViewProjection * vec4(vWorld * vec3(1.0, -1.0, 1.0), 1.0);
#else
  gl_Position = uViewProjection * vec4(vWorld, 1.0);
#endif
}
