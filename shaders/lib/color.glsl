#pragma once
// Light is linear, and white is 1.

// A gamma of 2 stands in for the sRGB curve: one multiplication or square root, and an exact round trip.
vec3 toLinear(vec3 display) { return display * display; }
vec3 toDisplay(vec3 light) { return sqrt(max(light, 0.0)); }

// ITU-R BT.709.
float luminance(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }

float brightest(vec3 light) { return max(light.r, max(light.g, light.b)); }

// Narkowicz's fit of the ACES filmic curve (2016).
vec3 filmic(vec3 x) { return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0); }

// Leaves every colour that a screen can show as it is. Past that, the excess spills into all channels, as on film.
vec3 spillToWhite(vec3 light) {
  const float SPILL = 0.25;  // Tuned, so that a bolt keeps its hue out to five times white.
  return light + SPILL * max(brightest(light) - 1.0, 0.0);
}

// Light of any strength in eight bits: Reinhard's curve (2002) under a gamma of 2. A texel of 1 holds about 50.
const float COMPRESSED_TOP = 0.98;
vec3 compress(vec3 light) { return toDisplay(light / (1.0 + COMPRESSED_TOP * light)); }
vec3 expand(vec3 texel) { return texel * texel / (1.0 - COMPRESSED_TOP * texel * texel); }

// Interleaved gradient noise (Jimenez, 2014), in [0, 1).
float gradientNoise(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))); }

// Hides the steps of an 8-bit target. It stays under half a step, so a colour that lies on a step keeps to it.
vec3 dither(vec3 display, vec2 pixel) { return display + (gradientNoise(pixel) - 0.5) * (0.8 / 255.0); }
