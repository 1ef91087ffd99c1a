// Each square covers one window, in the trail map.
#include "passes/sea/windows.glsl"
#include "passes/sprite.glsl"

out vec2 vPlace;

void main() {
  vec4 window = trails.windows[spriteIndex()];
  vPlace = window.w > 0.0 ? (0.5 + 0.5 * spriteCorner() - window.yz) / window.x : vec2(0.0);
  gl_Position = vec4(windowUv(2, vPlace).xy * 2.0 - 1.0, 0.0, 1.0);
}
