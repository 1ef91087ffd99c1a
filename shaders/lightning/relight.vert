// Flat varyings are much cheaper than uniforms for a software rasteriser to read at every pixel.
uniform vec3 uColor;
uniform vec2 uGains;  // Of the cast light and the glow.
out vec2 vUv;
flat out vec3 vColor;
flat out vec2 vGains;

void main() {
  vUv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  vColor = uColor;
  vGains = uGains;
  gl_Position = vec4(vUv * 2.0 - 1.0, 1.0, 1.0);
}
