// The water's rectangle. Constants go along as flat varyings, which software renderers read faster than uniforms.
uniform vec4 uPool;  // Its corners, in shares of the picture.
uniform float uCrest;
uniform vec2 uFrame;  // The aspect, and a pixel's share of the height.
uniform vec2 uOrigin;
uniform float uScale;
uniform vec4 uMotion;
uniform vec4 uLook;
uniform vec4 uPhases;
uniform vec3 uTint;
uniform vec3 uDeep;
out vec2 vUv;
out vec2 vNoise;
flat out vec4 vPool;
flat out vec2 vFrame;
flat out vec4 vMotion;
flat out vec4 vLook;
flat out vec4 vPhases;
flat out vec3 vTint;
flat out vec3 vDeep;

void main() {
  vUv = mix(uPool.xy, uPool.zw + vec2(0.0, uCrest), vec2(gl_VertexID & 1, gl_VertexID >> 1));
  vec2 clip = vUv * 2.0 - 1.0;
  vNoise = (clip * vec2(uFrame.x, 1.0) - uOrigin) / uScale;
  vPool = uPool;
  vFrame = uFrame;
  vMotion = uMotion;
  vLook = uLook;
  vPhases = uPhases;
  vTint = uTint;
  vDeep = uDeep;
  gl_Position = vec4(clip, 0.0, 1.0);
}
