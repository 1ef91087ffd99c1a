const float PI = 3.14159265;
const float WATER_INDEX = 1.333;

// Unpolarised reflectance (Fresnel's equations), where `ratio` is the far medium's index over the near one's.
// Past the critical angle it is 1.
float fresnel(float cosine, float ratio) {
  float g = sqrt(max(ratio * ratio - 1.0 + cosine * cosine, 1e-8));
  float s = (g - cosine) / (g + cosine);
  float p = (cosine * (g + cosine) - 1.0) / (cosine * (g - cosine) + 1.0);
  return min(0.5 * s * s * (1.0 + p * p), 1.0);
}
