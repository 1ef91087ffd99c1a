in vec2 vCorner;
in vec2 vStrength;
out vec4 fragColor;

void main() {
  float inside = max(1.0 - dot(vCorner, vCorner), 0.0);
  fragColor = vec4(vStrength * vec2(inside * inside, min(2.0 * inside, 1.0)), 0.0, 0.0);
}
