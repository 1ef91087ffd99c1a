#include "lib/sprite.glsl"
#include "ocean/scene.glsl"

layout(location = 0) in vec3 aPlace;
layout(location = 1) in vec3 aLook;  // Radius, age from 0 to 1, and a random number.
uniform mat4 uViewProjection;
uniform vec2 uLens;  // Clip space for a metre at unit range.
out vec4 vCorner;    // zw: uv of the droplets.
flat out vec4 vLight;
flat out float vAge;

void main() {
  vec2 corner = spriteCorner();
  vCorner = vec4(corner, corner * 0.2 + aLook.z * vec2(17.0, 29.0));
  gl_Position = uViewProjection * vec4(aPlace, 1.0) + vec4(corner * uLens * aLook.x, 0.0, 0.0);
  vec3 ray = aPlace - uEye;
  // Droplets scatter mostly forwards. Puffs near the lens fade, so that none fills the picture.
  float forward = 0.5 + 0.5 * dot(normalize(ray), uSun);
  vec3 light = uAmbient + uSunlight * (0.4 + 0.6 * forward * forward);
#ifdef FLASH
  vec3 towards;
  light += 0.5 * uFlashLight * flashAt(aPlace, towards);
#endif
  float opacity = min(aLook.y * 14.0, 1.0) * (1.0 - aLook.y) * smoothstep(3.0, 9.0, length(ray) / aLook.x * 0.5);
  vLight = vec4(toDisplay(filmic(light)), 1.0) * opacity / (1.0 + 0.8 * aLook.x * aLook.x);
  vAge = aLook.y;
}
