// Carries a mesh of the surface down the refracted rays. Where it folds, its layers add up.
#include "passes/ripple/surface_map.glsl"
#include "passes/strips.glsl"

out float vSpread;

void main() {
  vec2 uv = stripCorner() / pond.cells;
  vec4 surface = surfaceAt(uv);
  // The determinant of the rays' Jacobian is 1 + trace + determinant of the Hessian; spread() has the first two.
  vec2 reach = 1.0 / pond.cells, scale = 0.5 * pond.focus * pond.cells;
  vec2 alongX = scale * (surfaceAt(uv + vec2(reach.x, 0.0)).xy - surfaceAt(uv - vec2(reach.x, 0.0)).xy);
  vec2 alongY = scale * (surfaceAt(uv + vec2(0.0, reach.y)).xy - surfaceAt(uv - vec2(0.0, reach.y)).xy);
  vSpread = spread(surface) + alongX.x * alongY.y - alongX.y * alongY.x;
  // Rays at the border stay there, so that the mesh leaves no gap.
  vec2 inside = step(0.5 * reach, min(uv, 1.0 - uv));
  gl_Position = vec4((uv + inside * pond.focus * surface.xy) * 2.0 - 1.0, 0.0, 1.0);
}
