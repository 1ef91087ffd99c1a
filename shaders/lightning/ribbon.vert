layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aShape;
layout(location = 2) in float aBrightness;
// What each kind of ribbon reads at every pixel. A software rasteriser reads flat varyings faster than uniforms.
uniform vec3 uHue;
uniform vec4 uChannels;
uniform vec3 uStyle;
flat out vec3 vHue;
flat out vec4 vChannels;
flat out vec3 vStyle;
out vec4 vShape;
out float vBrightness;

void main() {
  vHue = uHue;
  vChannels = uChannels;
  vStyle = uStyle;
  vShape = aShape;
  vBrightness = aBrightness;
  gl_Position = vec4(aPosition, 1.0);
}
