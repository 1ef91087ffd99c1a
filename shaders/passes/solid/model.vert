#include "passes/solid/model.glsl"

out vec4 vPoint;   // w: the water's level.
out vec4 vNormal;  // w: the clouds' shade.
out vec4 vLocal;   // In the model's own metres; w: how open it is to the sky.
out vec2 vUv;
out vec3 vShadow;
out vec3 vAround;
out vec4 vHaze;
out vec4 vPaint;

void main() {
  const float LIFT =
      0.05;  // Metres off the surface at which its shadow is looked up, so that it does not shade itself.
  vec3 point = modelPoint(), normal = modelAxes() * aNormal;
  gl_Position = projected(point);
  vPoint = vec4(point, aOrigin.w);
  vNormal = vec4(normal, cloudShade(aOrigin.xyz));
  vLocal = vec4(aPlace, aUv.z);
  vUv = aUv.xy;
  vPaint = aPaint;
  vShadow = (solids.toShadow * vec4(point + normal * sign(dot(normal, lights.toSun)) * LIFT, 1.0)).xyz * 0.5 + 0.5;
  // The sky lights it from above, and the sea from below.
  vec3 fromSea = 2.0 * world.deep + 0.35 * lights.skylight + 0.05 * lights.sunlight;
  vAround = mix(fromSea, 1.3 * lights.skylight, 0.6 + 0.4 * normal.y) + lampLight(point, normal, 0.1);
  vHaze = hazeAt(point);
}
