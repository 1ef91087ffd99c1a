// The quads of sim::Ribbons, with their depth redone for the scene's own buffer.
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include "./depth.glsl"

uniform sampler2D uVertices;
uniform mat4 uToView;
out vec4 vShape;
out float vBrightness;

vec4 texelOf(int index) {
  int row = textureSize(uVertices, 0).x;
  return texelFetch(uVertices, ivec2(index % row, index / row), 0);
}

void main() {
  vec4 first = texelOf(2 * gl_VertexID), second = texelOf(2 * gl_VertexID + 1);
  vShape = vec4(first.w, second.xyz);
  vBrightness = second.w;
  vec4 mvPosition = uToView * vec4(first.xyz, 1.0);
  mvPosition /= mvPosition.w;
  gl_Position = projectionMatrix * mvPosition;
#include <fog_vertex>
#include <logdepthbuf_vertex>
  gl_Position = vec4(first.xy, gl_Position.z / gl_Position.w, 1.0);
}
