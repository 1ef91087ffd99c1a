// Covers the sky. Flat varyings are much cheaper than uniforms for a software rasteriser to read at every pixel.
uniform mat3 uClipToRay;
uniform vec4 uFlash;  // Its direction, and the cloud cover.
uniform vec3 uLight;
uniform vec2 uDrift;
out vec3 vRay;
flat out vec4 vFlash;
flat out vec3 vLight;
flat out vec2 vDrift;

void main() {
  vec2 clip = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  // Down to a little under the horizon.
  clip.y = max(clip.y, min(-uClipToRay[2].y / uClipToRay[1].y - 0.12, 1.0));
  vRay = uClipToRay * vec3(clip, 1.0);
  vFlash = uFlash;
  vLight = uLight;
  vDrift = uDrift;
  gl_Position = vec4(clip, 1.0, 1.0);
}
