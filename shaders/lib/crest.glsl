#pragma once
// Real waves have higher crests and flatter troughs than a sum of sines: the second-order term of Stokes (1847). This
// adds it to the long waves' height and keeps the variance, and so the significant height. The simulation runs it too.

const float SKEW = 0.13;  // At a `crest` of one. Heights then have a skewness of about 0.75, as in a steep young sea.

// `height` is in metres. x is the new height, and y the factor on its slope.
vec2 peaked(float height, float waveHeight, float crest) {
  float deviation = 0.25 * waveHeight + 1e-3, skew = SKEW * crest, scale = inversesqrt(1.0 + 2.0 * skew * skew);
  // Past these limits the curve goes on straight, so that no trough turns up again and no crest becomes a spike.
  float at = height / deviation, bent = clamp(at, -1.8, 2.2), gain = 1.0 + 2.0 * skew * bent;
  return vec2(deviation * (bent + skew * (bent * bent - 1.0) + gain * (at - bent)), gain) * scale;
}
