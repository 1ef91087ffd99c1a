// The lamps of sim::FlashLimiter. Take the brightest of them at any point, never their sum: the flash limit rests on
// it.
uniform vec4 uLamps[48];  // (from, power), (to, 0).
uniform int uLampCount;

const float CLOUD_HEIGHT = 150.0;

// From a point to the nearest part of a lamp.
vec3 toLamp(vec3 point, int lamp) {
  vec3 from = uLamps[2 * lamp].xyz - point, along = uLamps[2 * lamp + 1].xyz - uLamps[2 * lamp].xyz;
  return from + along * clamp(-dot(from, along) / (dot(along, along) + 1e-3), 0.0, 1.0);
}

// 0 to about 1, halving at `reach`.
float lampLight(vec3 point, float reach) {
  float light = 0.0;
  for (int i = 0; i < uLampCount; i++) {
    vec3 to = toLamp(point, i);
    light = max(light, uLamps[2 * i].w / (1.0 + dot(to, to) / (reach * reach)));
  }
  return light;
}
