#include "ocean/scene.glsl"

layout(location = 0) in vec3 aPlace;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aPaint;  // Colour and pattern.
layout(location = 3) in vec3 aUv;
uniform mat4 uViewProjection;
uniform mat4 uModel;
uniform mat4 uShadowProjection;
uniform float uLevel;  // Of the water around it.
out vec3 vWorld, vNormal, vUv, vShadow;
out vec4 vHaze;
flat out vec3 vAmbient;
flat out vec4 vPaint;

void main() {
  vNormal = mat3(uModel) * aNormal;
  vWorld = (uModel * vec4(aPlace, 1.0)).xyz;
  vUv = vec3(aUv.xy, aPlace.y);
  vPaint = aPaint;
  vAmbient = uAmbient * 1.2 + 0.08 * uSunlight + uDeep;
#ifdef SHADOW
  gl_Position = uShadowProjection * vec4(vWorld, 1.0);
  vShadow = gl_Position.xyz * 0.5 + 0.5;
#else
  vec3 lifted = vWorld + vNormal * sign(dot(vNormal, uSun)) * 0.07;
  vShadow = (uShadowProjection * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
  vHaze = hazeAt(vWorld);
#ifdef MIRRORED
  gl_Position = uViewProjection * vec4(vWorld.x, 2.0 * uLevel - vWorld.y, vWorld.z, 1.0);
#else
  gl_Position = uViewProjection * vec4(vWorld, 1.0);
#endif
#endif
}
