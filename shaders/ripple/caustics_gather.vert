uniform vec2 uBend;
uniform vec4 uRegion;  // The corners of the part that the picture shows.
out vec2 vUv;
flat out vec2 vBend;

void main() {
  vUv = mix(uRegion.xy, uRegion.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
  vBend = uBend;
  gl_Position = vec4(vUv * 2.0 - 1.0, 0.0, 1.0);
}
