uniform vec3 uWorld;
uniform vec4 uPalette[7];
out vec2 vPlace;
flat out vec3 vWorld;
flat out vec3 vZenith, vSky, vHorizon, vFar, vNear, vMist, vDepths;

void main() {
  vec2 clip = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vPlace = clip * vec2(uWorld.x, 1.0);
  vWorld = uWorld;
  vZenith = uPalette[0].rgb, vSky = uPalette[1].rgb, vHorizon = uPalette[2].rgb, vFar = uPalette[3].rgb,
  vNear = uPalette[4].rgb;
  vMist = uPalette[5].rgb, vDepths = uPalette[6].rgb;
  gl_Position = vec4(clip, 0.0, 1.0);
}
