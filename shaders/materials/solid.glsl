#pragma once
// Paint, wood, glass and cloth.

struct Finish {
  vec3 albedo;
  float gloss;         // 0 for matt, 1 for fresh paint and 2 for glass.
  float translucency;  // The share of sunlight that comes through from behind.
  vec3 glow;
};

struct SolidLight {
  vec3 toSun;
  vec3 sun;       // After shadows.
  vec3 around;    // From the sky, the sea and lamps, on this face.
  vec3 mirrored;  // From the way that it mirrors.
};

const float PAINT_REFLECTANCE = 0.04;    // Head on, for an index of 1.5.
const float HIGHLIGHT_SHARPNESS = 70.0;  // Phong's exponent.

vec3 solidMaterial(Finish finish, vec3 normal, vec3 view, SolidLight light) {
  float facing = dot(normal, light.toSun), edge = 1.0 - abs(dot(normal, view));
  vec3 direct = light.sun * max(facing, finish.translucency * (0.15 - facing));
  float mirror = PAINT_REFLECTANCE + 0.5 * edge * edge * edge * edge;
  float highlight = pow(max(dot(reflect(-view, normal), light.toSun), 1e-4), HIGHLIGHT_SHARPNESS);
  return finish.albedo * (light.around + direct) + finish.gloss * (light.mirrored * mirror + 0.6 * direct * highlight) +
         finish.glow;
}
