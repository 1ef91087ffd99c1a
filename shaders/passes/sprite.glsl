// For squares that are drawn as six vertices each.
int spriteIndex() { return gl_VertexID / 6; }

// From -1 to 1.
vec2 spriteCorner() {
  int corner = gl_VertexID % 6;
  if (corner > 2) corner -= 2;
  return vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
}
