uniform sampler2D uFlipbook;
flat in vec4 vChannels;  // The weight of each frame.
flat in vec3 vStyle;     // Scroll, brightness, and 1 when the strip carries the bolt's core.
flat in vec3 vHue;
in vec4 vShape;  // u, v, unused, half the width in pixels.
in float vBrightness;
out vec4 fragColor;

void main() {
  float wisps = dot(texture(uFlipbook, vec2(vShape.x - vStyle.x, vShape.y)), vChannels);
  float middle = 1.0 - abs(2.0 * vShape.y - 1.0);
  float spine = clamp(1.3 - (1.0 - middle) * min(vShape.w, 8.0), 0.0, 1.0);
  float energy = (1.5 * wisps + vStyle.z * (1.3 * spine + 0.6 * middle * middle)) * vStyle.y * vBrightness;
  energy *= min(vShape.w / 3.0, 1.0);
  fragColor = vec4(vHue * energy + 0.12 * energy * energy, 0.0);
}
