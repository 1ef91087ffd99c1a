// Enlarges the surface map with a cubic B-spline, in four bilinear taps (Sigg and Hadwiger, 2005).
uniform sampler2D uSurface;
in vec2 vUv;
out vec4 fragColor;

void main() {
  vec2 size = vec2(textureSize(uSurface, 0));
  vec2 p = vUv * size - 0.5, cell = floor(p), f = p - cell, g = 1.0 - f;
  vec2 first = g * g * g / 6.0, last = f * f * f / 6.0;
  vec2 low = first + 2.0 / 3.0 - f * f * (1.0 - 0.5 * f);
  vec2 a = (cell + 0.5 - first / low) / size, b = (cell + 1.5 + last / (1.0 - low)) / size;
  fragColor = mix(mix(texture(uSurface, b), texture(uSurface, vec2(a.x, b.y)), low.x),
                  mix(texture(uSurface, vec2(b.x, a.y)), texture(uSurface, a), low.x), low.y);
}
