in vec4 vCorner;
flat in vec4 vLight;
flat in float vAge;
out vec4 color;
uniform sampler2D uNoise;

void main() {
  float inside = max(1.0 - dot(vCorner.xy, vCorner.xy), 0.0);
  float droplets = clamp((textureLod(uNoise, vCorner.zw, 0.0).r + 0.45 * inside - 0.85 - 0.35 * vAge) * 5.0, 0.0, 1.0);
  color = vLight * inside * (0.22 * inside + 0.8 * droplets);
}
