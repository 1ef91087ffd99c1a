// The quads of sim::Ribbons, which are already in the picture's coordinates.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aShape;
layout(location = 2) in float aBrightness;
out vec4 vShape;
out float vBrightness;

void main() {
  vShape = aShape;
  vBrightness = aBrightness;
  gl_Position = vec4(aPosition, 1.0);
}
