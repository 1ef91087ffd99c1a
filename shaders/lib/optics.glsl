#pragma once

const float PI = 3.14159265;
const float WATER_INDEX = 1.333;
const float WATER_REFLECTANCE = 0.0204;  // Head on: ((n - 1) / (n + 1))².

// Unpolarised reflectance (Fresnel's equations), where `ratio` is the far medium's index over the near one's.
// Past the critical angle it is 1.
float fresnel(float cosine, float ratio) {
  float g = sqrt(max(ratio * ratio - 1.0 + cosine * cosine, 1e-8));
  float s = (g - cosine) / (g + cosine);
  float p = (cosine * (g + cosine) - 1.0) / (cosine * (g - cosine) + 1.0);
  return min(0.5 * s * s * (1.0 + p * p), 1.0);
}

// Schlick's approximation of it (1994), for light that meets water from the air.
float schlick(float cosine) {
  float x = 1.0 - cosine, squared = x * x;
  return WATER_REFLECTANCE + (1.0 - WATER_REFLECTANCE) * squared * squared * x;
}

// What water mirrors of a small light, over what a white card would show of it. GGX (Walter and others, 2007) with
// Kelemen and Szirmay-Kalos's visibility (2001). `variance` is the mean square of the slopes too small to see.
float glint(vec3 normal, vec3 view, vec3 toLight, float variance) {
  vec3 between = view + toLight;
  float size = dot(between, between) + 1e-4, along = max(dot(normal, between), 0.0);
  float spread = along * along / size * (variance - 1.0) + 1.0001;
  float facing = clamp(dot(normal, toLight) + 0.05, 0.0, 1.0);  // The lift keeps the glitter of a setting sun.
  return variance / (spread * spread) * schlick(0.5 * sqrt(size)) * facing / (size + 0.02);
}

// Henyey and Greenstein's phase function (1941), scaled to 1 for light that scatters evenly.
float phase(float cosine, float forward) {
  float away = 1.0 + forward * forward - 2.0 * forward * cosine;
  return (1.0 - forward * forward) * inversesqrt(away) / away;
}

// The brightness of a beam that refraction has spread over `area` times its own. Zero is a focus, which `blur`, the
// width of the sun or of a pixel, keeps finite.
float beam(float area, float blur) { return inversesqrt((area * area + blur * blur) / (1.0 + blur * blur)); }
