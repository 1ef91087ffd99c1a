#include "ocean/ground.glsl"

layout(location = 0) in vec2 aGrid;
uniform mat4 uViewProjection;
uniform vec4 uGridToPlace;  // Scale, then offset.
out vec3 vWorld;
out vec4 vHaze;
out float vSunlit;

void main() {
  vec2 place = aGrid * uGridToPlace.xy + uGridToPlace.zw;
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
