layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aShape;
layout(location = 2) in float aBrightness;
uniform vec3 uHue;
flat out vec3 vHue;
out vec4 vShape;
out float vBrightness;

void main() {
  vHue = uHue;
  vShape = aShape;
  vBrightness = aBrightness;
  gl_Position = vec4(aPosition, 1.0);
}
