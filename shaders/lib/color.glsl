// Gamma 2 stands in for the sRGB curve: one multiplication or square root, and an exact round trip.
vec3 toLinear(vec3 encoded) { return encoded * encoded; }
vec3 toDisplay(vec3 linear) { return sqrt(max(linear, 0.0)); }

float luminance(vec3 linear) { return dot(linear, vec3(0.2126, 0.7152, 0.0722)); }

// Narkowicz's fit of the ACES filmic curve (2016).
vec3 filmic(vec3 x) { return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0); }

// Interleaved gradient noise (Jimenez, 2014), in [0, 1).
float gradientNoise(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))); }

// Hides the steps of an 8-bit target.
vec3 dither(vec3 encoded, vec2 pixel) { return encoded + (gradientNoise(pixel) - 0.5) / 255.0; }
