// Survives where a window of 4 x 4 blocks nears the area that may flash.
uniform sampler2D uShares;
uniform float uBlockArea;  // Over that area.
uniform float uBrevity;    // The share of a slow frame's changes that fall within a sixtieth of a second.
out vec4 fragColor;

void main() {
  vec4 area = vec4(0.0);
  ivec2 size = textureSize(uShares, 0), corner = ivec2(gl_FragCoord.xy);
  int end = corner.y < size.y / 2 ? size.y / 2 : size.y;
  for (int i = 0; i < 16; i++) {
    ivec2 at = corner + ivec2(i & 3, i >> 2);
    if (at.x < size.x && at.y < end) area += texelFetch(uShares, at, 0) * uBlockArea;
  }
  // Waves that travel rise and fall in equal parts, so they cancel in the wider count.
  if (max(area.x, area.y) * uBrevity < 0.86 && abs(area.z - area.w) < 0.86) discard;
  fragColor = vec4(1.0);
}
