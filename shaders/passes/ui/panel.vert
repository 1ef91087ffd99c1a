#include "blocks/post.glsl"

layout(location = 0) in vec4 aPlace;  // Pixels from the top left, then uv.
layout(location = 1) in vec4 aColor;
out vec2 vUv;
out vec4 vColor;

void main() {
  vUv = aPlace.zw;
  vColor = aColor;
  gl_Position = vec4((aPlace.xy / panel.size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
