#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include "./depth.glsl"
#include "./open_sea.glsl"

uniform sampler2D uTiles;
uniform int uLevel;

#define OWN_TILES
#define main shape
#include "passes/sea/surface.vert"
#undef main

void main() {
  aTile = texelFetch(uTiles, ivec2(gl_InstanceID, uLevel), 0).xyz;
  shape();
#ifdef ENVIRONMENT
  // The smallest level of the sky's map is the light that the environment sheds.
  vec3 shed = skyAt(vec3(0.0, 1.0, 0.0), 16.0), gain = (daylight() - lights.skylight + shed) / (daylight() + 1e-6);
  vSkylight.rgb *= shed / (lights.skylight + 1e-6);
  vDeep.rgb *= gain;
  vThrough.rgb *= gain;
#endif
  vec4 mvPosition = vec4(mat3(modelViewMatrix) * -vToEye.xyz, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  // The sea goes on to the horizon, however near the far plane is.
#ifdef USE_REVERSED_DEPTH_BUFFER
  gl_Position.z = max(gl_Position.z, 1e-6 * gl_Position.w);
#else
  gl_Position.z = min(gl_Position.z, 0.999999 * gl_Position.w);
#endif
#include <fog_vertex>
#include <logdepthbuf_vertex>
}
