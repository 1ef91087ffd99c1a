// Spars, rails, rigging and distant palms, as ribbons that face the eye. Under a pixel or so they fade instead of
// thinning.
#include "ocean/scene.glsl"

layout(location = 0) in vec3 aPlace;
layout(location = 1) in vec3 aAlong;
layout(location = 2) in vec4 aPaint;
layout(location = 3) in vec3 aUv;  // x: which side; z: the radius.
uniform mat4 uViewProjection;
uniform mat4 uModel;
out vec4 vColor;
out vec2 vAcross;  // Pixels from the middle, and to where it has faded.

void main() {
  vec3 world = (uModel * vec4(aPlace, 1.0)).xyz, along = mat3(uModel) * aAlong, toEye = uEye - world;
  float pixel = uPixel * length(toEye) + 1e-6, radius = max(aUv.z / pixel, 0.6);
  vAcross = vec2(2.0 * aUv.x - 1.0, 1.0) * (radius + 0.5);
  vec3 side = normalize(cross(along, toEye) + 1e-6);
  // It stands in front of what it is fixed to, and overlaps the next length.
  vec3 offset = side * vAcross.x * pixel + along * (aUv.y - 0.5) * 0.3 * aUv.z;
  gl_Position = uViewProjection * vec4(mix(world + offset, uEye, min(2.5 * aUv.z * uPixel / pixel, 0.5)), 1.0);

  // Each edge is lit like that side of a cylinder.
  vec3 normal = normalize(cross(side, along) + 1.4 * sign(vAcross.x) * side);
  float sunlit = 0.12 + 0.85 * max(dot(normal, uSun), 0.0);
  vec4 haze = hazeAt(world);
  vec3 light = mix(aPaint.rgb * ((0.95 + 0.3 * normal.y) * uAmbient + uSunlight * sunlit), haze.rgb, haze.a);
  vColor = vec4(toDisplay(filmic(light)), 1.0) * sqrt(aUv.z / (pixel * radius));
}
