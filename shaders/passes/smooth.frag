// Enlarges a map with a cubic B-spline, in four bilinear taps (Sigg and Hadwiger, 2005).
uniform sampler2D uSource;
in vec2 vUv;
out vec4 fragColor;

vec4 tap(float u, float v) { return textureLod(uSource, vec2(u, v), 0.0); }

void main() {
  vec2 size = vec2(textureSize(uSource, 0));
  vec2 p = vUv * size - 0.5, cell = floor(p), f = p - cell, g = 1.0 - f;
  vec2 first = g * g * g / 6.0, last = f * f * f / 6.0;
  vec2 low = first + 2.0 / 3.0 - f * f * (1.0 - 0.5 * f);  // The weight of the first two of four texels.
  vec2 a = (cell + 0.5 - first / low) / size, b = (cell + 1.5 + last / (1.0 - low)) / size;
  fragColor = mix(mix(tap(b.x, b.y), tap(a.x, b.y), low.x), mix(tap(b.x, a.y), tap(a.x, a.y), low.x), low.y);
}
