in vec2 vCorner;
flat in vec2 vStrength;
out vec4 color;

void main() {
  float inside = max(1.0 - dot(vCorner, vCorner), 0.0);
  color = vec4(vStrength * vec2(inside * inside, min(2.0 * inside, 1.0)), 0.0, 0.0);
}
