// Spars, rails, rigging and distant palms, as ribbons that face the eye. Under a pixel or so they fade instead of
// thinning.
#include "passes/solid/model.glsl"

out vec4 vLight;   // w: the opacity.
out vec2 vAcross;  // Pixels from the middle, and to where it has faded.

void main() {
  const float THINNEST = 0.6;  // Pixels.
  vec3 point = modelPoint(), along = modelAxes() * aNormal, toEye = camera.eye - point;
  float pixel = camera.pixelAngle * length(toEye) + 1e-6, radius = max(aUv.z / pixel, THINNEST);
  vAcross = vec2(2.0 * aUv.x - 1.0, 1.0) * (radius + 0.5);
  vec3 side = normalize(cross(along, toEye) + 1e-6);
  // It stands in front of what it is fixed to, and overlaps the next length.
  vec3 offset = side * vAcross.x * pixel + along * (aUv.y - 0.5) * 0.3 * aUv.z;
  gl_Position = projected(mix(point + offset, camera.eye, min(2.5 * aUv.z / length(toEye), 0.5)));

  // Each edge is lit like that side of a cylinder.
  vec3 normal = normalize(cross(side, along) + 1.4 * sign(vAcross.x) * side);
  vec3 sun = lights.sunlight * cloudShade(aOrigin.xyz) * (0.1 + 0.85 * max(dot(normal, lights.toSun), 0.0));
  vec3 light = aPaint.rgb * ((0.85 + 0.3 * normal.y) * lights.skylight + sun + lampLight(point, normal, 0.1));
  vec4 haze = hazeAt(point);
  vLight = vec4(mix(light, haze.rgb, haze.a), sqrt(aUv.z / (pixel * radius)));
}
