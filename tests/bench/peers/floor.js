// One full-screen textured triangle: no frame can cost less.
import { floor } from './pictures.js';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: innerWidth, height: innerHeight });
const gl = canvas.getContext('webgl2', { antialias: false, alpha: false });
const program = gl.createProgram();
for (const [stage, source] of [
  [
    gl.VERTEX_SHADER,
    'out vec2 uv; void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.; gl_Position = vec4(uv * 2. - 1., 0, 1); }',
  ],
  [gl.FRAGMENT_SHADER, 'uniform sampler2D map; in vec2 uv; out vec4 color; void main() { color = texture(map, uv); }'],
]) {
  const shader = gl.createShader(stage);
  gl.shaderSource(shader, `#version 300 es\nprecision highp float; ${source}`);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, floor());
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
requestAnimationFrame(function draw() {
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  requestAnimationFrame(draw);
});
