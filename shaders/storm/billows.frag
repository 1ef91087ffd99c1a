// A tile of cloud: folding noise at zero gives round heads with sharp creases between them.
#include "lib/noise.glsl"

in vec2 vUv;
out vec4 fragColor;

void main() {
  float sum = 0.42 * perlin(vUv * 3.0, vec2(3.0)), weight = 0.5;
  for (float cells = 5.0; cells < 50.0; cells *= 2.0, weight *= 0.5) {
    sum += weight * (abs(perlin(vUv * cells + 0.37 * cells, vec2(cells))) - 0.24);
  }
  fragColor = vec4(0.5 + sum);
}
