// For each block, the share of its samples that are close to flashing and have risen, and that have fallen: in xy
// within a sixtieth of a second, and in zw within a fifteenth. Seven transitions in a second fail, so five at that pace
// are close, and for the wider count four are.
uniform highp usampler2D uState;
out vec4 shares;

const ivec2 BLOCK = ivec2(6, 4);  // kBlock in flash_guard.cpp.

void main() {
  shares = vec4(0.0);
  for (int i = 0; i < BLOCK.x * BLOCK.y; i++) {
    uvec4 state = texelFetch(uState, ivec2(gl_FragCoord.xy) * BLOCK + ivec2(i % BLOCK.x, i / BLOCK.x), 0);
    uvec3 even = state.yzw & 0xffffu, odd = state.yzw >> 16u;
    vec2 way = vec2(state.x >> 16u == 0u, state.x >> 16u == 1u);
    bool close = even.z < 720u || odd.z < 1000u;
    shares += vec4(way * float(even.x < 13u && close), way * float(even.x < 60u && (close || odd.y < 550u)));
  }
  shares /= float(BLOCK.x * BLOCK.y);
}
