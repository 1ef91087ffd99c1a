// The windows of the ripple solver: one for the hull's waves and one for rings.
uniform sampler2D uHull, uRings;
uniform vec4 uWindows[3];  // For those two and the trail map: uv scale and offset, then strength.

float chebyshev(vec2 v) { return max(abs(v.x), abs(v.y)); }

// z is the window's strength, which fades towards its edge.
vec3 windowUv(int index, vec2 place) {
  vec2 uv = place * uWindows[index].x + uWindows[index].yz;
  return vec3(uv, clamp(5.6 - 12.0 * chebyshev(uv - 0.5), 0.0, 1.0) * uWindows[index].w);
}

vec3 wakeIn(sampler2D window, vec3 uv) {
  vec3 texel = vec3(128.0 / 255.0);
  if (uv.z > 0.0) texel = textureLod(window, uv.xy, 0.0).xyz;
  return (texel - 128.0 / 255.0) * uv.z * (vec3(0.6, 0.6, 0.8) * 255.0 / 127.0);
}

// Slopes along x and z, and height.
vec3 wakeAt(vec2 place) { return wakeIn(uHull, windowUv(0, place)) + wakeIn(uRings, windowUv(1, place)); }
