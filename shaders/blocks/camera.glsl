#pragma once

UNIFORMS(Camera) {
  mat4 viewProjection;
  mat4 clipToRay;  // Takes (x, y, 1, 0) in clip space to a direction.
  vec3 eye;
  float pixelAngle;  // Radians.
  vec2 size;         // Of the picture, in pixels.
  float near;        // The distance of the near plane.
}
camera;
