// A vertex of sim::Modeller, and the instance that places it.
#include "passes/world.glsl"

layout(location = 0) in vec3 aPlace;
layout(location = 1) in vec3 aNormal;  // For a line, its direction.
layout(location = 2) in vec4 aPaint;   // Colour and pattern.
layout(location = 3) in vec3 aUv;      // z: how open it is to the sky, or a line's radius.
layout(location = 4) in vec3 aAxisX;
layout(location = 5) in vec3 aAxisY;
layout(location = 6) in vec3 aAxisZ;
layout(location = 7) in vec4 aOrigin;  // w: the level of the water around it.

mat3 modelAxes() { return mat3(aAxisX, aAxisY, aAxisZ); }
vec3 modelPoint() { return modelAxes() * aPlace + aOrigin.xyz; }

// The clip position of a point, mirrored in the water if that is what is being drawn.
vec4 projected(vec3 point) {
  if (solids.side > 0.0) point.y = 2.0 * aOrigin.w - point.y;
  return camera.viewProjection * vec4(point, 1.0);
}
