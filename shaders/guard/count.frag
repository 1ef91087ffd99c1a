// For each block, the share of its samples that are close to flashing and have risen, and that have fallen: in xy
// within a sixtieth of a second, and in zw within a fifteenth. Seven transitions in a second fail, so five at that pace
// are close, and for the wider count four are.
uniform highp usampler2D uState;
out vec4 shares;

const ivec2 BLOCK = ivec2(8, 6);  // kBlock in flash_guard.cpp.

void main() {
  ivec2 block = ivec2(gl_FragCoord.xy);
  int rows = textureSize(uState, 0).y * 3 / 4, red = block.y - rows / BLOCK.y;
  ivec2 corner = ivec2(block.x * BLOCK.x, red < 0 ? block.y * BLOCK.y : rows + red * BLOCK.y / 3);
  int count = BLOCK.x * (red < 0 ? BLOCK.y : BLOCK.y / 3);
  shares = vec4(0.0);
  for (int i = 0; i < count; i++) {
    uvec4 state = texelFetch(uState, corner + ivec2(i & 7, i >> 3), 0);
    uvec3 even = state.yzw & 0xffffu, odd = state.yzw >> 16u;
    vec2 way = vec2(state.x >> 16u == 0u, state.x >> 16u == 1u);
    bool close = even.z < 720u || odd.z < 1000u;
    shares += vec4(way * float(even.x < 13u && close), way * float(even.x < 60u && (close || odd.y < 550u)));
  }
  shares /= float(count);
}
