// A sheet of sunlight, bent by the smallest cascade, where it lands on the seabed. It overhangs so that the map tiles.
layout(location = 0) in vec2 aGrid;
uniform sampler2D uSlopes;
uniform float uBend;  // uv for a unit of the texels.
out vec2 vEntry;

void main() {
  vec2 uv = (aGrid - 4.0) / 64.0;
  vEntry = uv * 256.0;
  gl_Position = vec4((uv + (textureLod(uSlopes, uv, 1.5).xy - 128.0 / 255.0) * uBend) * 2.0 - 1.0, 0.0, 1.0);
}
