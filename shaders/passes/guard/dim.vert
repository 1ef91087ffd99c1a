// A square for each cell. Those that need no dimming have no area, so a calm frame costs no fill.
#include "blocks/post.glsl"
#include "passes/sprite.glsl"

uniform sampler2D uGains;
out float vGain;

void main() {
  ivec2 cells = guard.cells, cell = ivec2(spriteIndex() % cells.x, spriteIndex() / cells.x);
  ivec2 corner = cell + ivec2(0.5 + 0.5 * spriteCorner());
  // Filtering at the cell's middle averages its four corners.
  bool dims = textureLod(uGains, vec2(cell + 1) / vec2(cells + 1), 0.0).r < 0.999;
  vGain = texelFetch(uGains, corner, 0).r;
  gl_Position = vec4(dims ? 2.0 * vec2(corner) / vec2(cells) - 1.0 : vec2(2.0), 0.0, 1.0);
}
