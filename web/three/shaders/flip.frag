// Flips the mirrored scene back along x, and softens its edges.
uniform sampler2D uSource;
in vec2 vUv;
out vec4 fragColor;

void main() {
  vec2 uv = vec2(1.0 - vUv.x, vUv.y), reach = 0.5 / vec2(textureSize(uSource, 0));
  fragColor = 0.5 * (textureLod(uSource, uv - reach, 0.0) + textureLod(uSource, uv + reach, 0.0));
  fragColor.a = min(fragColor.a, 1.0);
}
