// A puff of spray. Its first square is a wisp of mist and the others are drops, each drawn out along its flight.
#include "lib/hash.glsl"
#include "passes/sprite.glsl"
#include "passes/world.glsl"

layout(location = 0) in float aUnused;   // WebGL wants one attribute that is not instanced.
layout(location = 1) in vec4 aPlace;     // w: its radius.
layout(location = 2) in vec4 aVelocity;  // w: its age, from 0 to 1.
layout(location = 3) in vec2 aBirth;     // A random number, and the level of the water that threw it.
out vec4 vCorner;                        // zw: the uv of a wisp's texture.
out vec4 vLight;                         // w: the opacity.
out vec3 vForm;  // 1 for a wisp and 0 for a drop; its age; and its height above the water, in radii.

const float SHUTTER = 0.014;      // Seconds.
const float DROP_RADIUS = 0.011;  // Metres.
const float WISP_TRAIL = 0.3;     // Seconds of its flight over which a wisp is torn out.
#ifdef LEAN
const float WISP_SIZE = 0.5;  // Of the puff's own. Wisps overlap many times, and are most of what spray costs.
#else
const float WISP_SIZE = 0.78;
#endif

void main() {
  bool wisp = spriteIndex() == 0;
  ivec2 name = ivec2(aBirth.x * 65536.0, spriteIndex());
  vec4 random = vec4(hash2(name), hash2(name + ivec2(0, 64)));
  vec3 stray = (2.0 * random.xyz - 1.0) * random.w;
  float age = aVelocity.w, range = distance(aPlace.xyz, camera.eye), pixel = range * camera.pixelAngle;
  vec3 centre = aPlace.xyz + (wisp ? vec3(0.0) : stray * aPlace.w * 1.7 - vec3(0.0, age * age * random.w, 0.0));
  vec3 ray = normalize(centre - camera.eye), flight = aVelocity.xyz + (wisp ? vec3(0.0) : 2.0 * stray);
  flight -= ray * dot(flight, ray);
  vec3 along = normalize(flight + 1e-4), across = cross(along, ray);

  float real = wisp ? aPlace.w : DROP_RADIUS * (0.6 + 1.2 * random.x * random.x) * (0.7 + aPlace.w);
  float radius = max(real, 0.8 * pixel),
        reach = radius + length(flight) * (wisp ? WISP_TRAIL * (0.4 + age) : 0.5 * SHUTTER);
  vec2 corner = spriteCorner() * (wisp ? WISP_SIZE : 1.0);
  vec3 point = centre + along * (corner.x * reach) + across * (corner.y * radius);
  gl_Position = camera.viewProjection * vec4(point, 1.0) + aUnused;
  vCorner = vec4(spriteCorner(), corner * vec2(0.07 * reach / radius, 0.1) + random.xy);
  vForm = vec3(wisp, age, (point.y - aBirth.y) / aPlace.w);

  // Drops scatter mostly forwards. Puffs near the lens fade, so that none fills the picture.
  vec3 light =
      1.05 * lights.skylight + lights.sunlight * cloudShade(centre) * (0.42 + 0.2 * phase(dot(ray, lights.toSun), 0.5));
  vec4 haze = hazeAt(centre);
  float opacity = min(age * 14.0, 1.0) * (1.0 - age) * smoothstep(4.0, 14.0, range / aPlace.w);
  opacity *= wisp ? 0.42 / (1.0 + 0.2 * aPlace.w)
                  : real / radius * sqrt(radius / reach) * real / radius / (0.5 + 2.0 * aPlace.w);
  vLight = vec4(mix(light + lampLight(centre, ray, 0.3) * 0.5, haze.rgb, haze.a), min(opacity, 1.0));
}
