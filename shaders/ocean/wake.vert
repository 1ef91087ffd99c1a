// Each instance covers one window, in the trail map.
#include "ocean/wake.glsl"

out vec2 vPlace;

void main() {
  vec4 window = uWindows[gl_InstanceID];
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vPlace = window.w > 0.0 ? (corner - window.yz) / window.x : vec2(0.0);
  gl_Position = vec4(windowUv(2, vPlace).xy * 2.0 - 1.0, 0.0, 1.0);
}
