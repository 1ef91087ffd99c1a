#include "passes/ground.glsl"

layout(location = 0) in vec2 aGrid;
out vec4 vPoint;  // w: the share of sunlight that gets past the hills.
out vec4 vHaze;

void main() {
  // Cells crowd towards the peaks, which make the skyline.
  vec2 across = 2.0 * aGrid / terrain.cells - 1.0;
  vec2 place = across * mix(vec2(0.7, 0.4), vec2(1.0), across * across) * terrain.plot.xy + terrain.plot.zw;
  vec3 point = vec3(place.x, max(groundAt(place), -world.depth - 0.1), place.y);
  float sunlit = cloudShade(point);
  for (float range = 6.0; range < 100.0 && terrain.cells.y > 50.0; range *= 1.7) {
    vec3 at = point + lights.toSun * range;
    sunlit = min(sunlit, clamp(0.7 + 6.0 * (at.y - groundAt(at.xz)) / range, 0.0, 1.0));
  }
  vPoint = vec4(point, sunlit);
  vHaze = hazeAt(point);
  gl_Position = camera.viewProjection * vec4(point.x, terrain.side > 0.0 ? -point.y : point.y, point.z, 1.0);
}
