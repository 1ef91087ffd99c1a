// The sun is a disc, which softens the caustics by about a cell. That also hides the corners of their mesh.
uniform sampler2D uSource;
in vec2 vUv;
out vec4 fragColor;

float tap(vec2 texels) { return textureLod(uSource, vUv + texels / vec2(textureSize(uSource, 0)), 0.0).r; }

void main() {
  const vec2 ARM = vec2(1.4, 0.5), OTHER = vec2(-0.5, 1.4);
  fragColor = vec4(0.2 * (tap(vec2(0.0)) + tap(ARM) + tap(-ARM) + tap(OTHER) + tap(-OTHER)));
}
