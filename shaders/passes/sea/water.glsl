// The shape of the water at a pixel, and the foam on it.
#include "materials/foam.glsl"
#include "materials/sea.glsl"

uniform sampler2D uTrails, uRainRings;

// Where this water would lie on a level sea.
vec2 restingPlace() { return vFoam.xy * LACE_SIZE - world.origin; }

vec4 cascadeAt(sampler2D slopes, vec2 uv, float gain) {
  vec4 texel = texture(slopes, uv, stepped(vDeep.w));
  return vec4((texel.xyz - LEVEL) * gain, texel.a);
}

// Slopes, squeeze and foam of the two long cascades.
vec4 longWaves() {
#if defined(LEAN) && defined(RIPPLES)
  return vLongTilt;
#else
#if defined(LEAN) && defined(SHORT_WAVES)
  vec4 waves = vLongTilt + cascadeAt(uSlope1, vLongUv.zw, vGains.y);
#else
  vec4 waves = vec4(cascadeAt(uSlope0, vLongUv.xy, vGains.x).xyz, 0.0) + cascadeAt(uSlope1, vLongUv.zw, vGains.y);
#endif
  if (waves.a > 0.0) waves.a *= keptWhitecaps(vFoam.xy);
  return waves;
#endif
}

// Slopes and squeeze of the rest, which only tilt the surface.
vec3 ripples() {
  vec3 tilt = vec3(0.0);
#ifdef RIPPLES
  tilt = cascadeAt(uSlope3, vShortUv.zw, vGains.w).xyz;
#ifndef LEAN
  // The smallest cascade again, at 2 m to a tile, stands in for capillary waves.
  tilt.xy += cascadeAt(uSlope3, vFoam.xy * 5.0, 0.5 * vGains.w).xy;
#endif
#ifdef RAIN
  tilt.xy +=
      cascadeAt(uRainRings, restingPlace() * sea.rain.x + sea.rain.yz, sea.rain.w * TO_UNIT * (1.0 - vFoam.w)).xy;
#endif
#endif
  return tilt;
}

// Foam, the boat's shadow, and the slopes of the wake and rings.
vec4 trailsHere() {
  vec4 texel = vec4(0.0, 0.0, LEVEL, LEVEL);
#ifdef SHORT_WAVES
#ifdef LEAN
  if (vMaps.z > 0.0)
#endif
    texel = textureLod(uTrails, vMaps.xy, 0.0);
#endif
  return vec4(texel.rg, (texel.ba - LEVEL) * TRAIL_SLOPE_RANGE);
}

// The surf's slope, and its foam with the line at the water's edge.
vec3 surfHere(float depth) {
  const float STEP = 0.6;  // Metres.
  vec2 rest = restingPlace(), place = rest + world.fromIsland, seaward = normalize(place * vec2(0.5, 1.0));
  float offshore = coastAt(rest).y + 2.5 * (textureLod(uNoise, vFoam.xy / 4.0, 1.0).g - 0.5);
  float stride = max(STEP, exp2(vSunlight.w));
  Surf here = surfAt(place, offshore, world.surf),
       beyond = surfAt(place + seaward * stride, offshore + stride, world.surf);
  float edge = clamp(0.8 - depth / (0.03 + 0.08 * world.surf.w), 0.0, 0.8);
  return vec3(seaward * (beyond.height - here.height) / stride, max(0.5 * (here.foam + beyond.foam), edge));
}

// Whitecaps as the wind leaves them: combed out along it, with lines of old foam between.
float combed(float foam) {
  float comb = texture(uNoise, vMaps.zw).r, streaks = sea.streaks.z;
  float patches = smoothstep(0.3, 0.7, texture(uNoise, vMaps.zw * vec2(1.0, 0.125) + 0.3).g);
  foam *= 1.0 + min(streaks, 1.0) * (0.3 - 0.7 * comb);
  return max(foam, streaks * max(0.3 - comb, 0.0) * (0.25 + 0.85 * patches) * min(-0.2 * vThrough.w, 1.0));
}

struct Here {
  Water water;
  vec2 slope;
  float shade;  // The share of sunlight that the boat lets by.
};

Here waterHere(vec3 view, float depth) {
  vec4 longer = longWaves(), trail = trailsHere();
  vec3 shorter = vec3(0.0);
#ifdef SHORT_WAVES
  shorter = cascadeAt(uSlope2, vShortUv.xy, vGains.z).xyz;
#endif
  vec3 fine = ripples();
  float squeeze = sea.chops.x * longer.z + sea.chops.z * (shorter.z + 0.6 * fine.z);
  float foam = min(longer.a * vFoam.z, 1.15) * (1.0 + 2.5 * shorter.z);
#ifndef LEAN
  // The sharpest crests spill as they pass.
  foam = max(combed(foam), sea.whitecaps * smoothstep(0.5, 0.95, squeeze + 0.1 * vSkylight.w) * min(vFoam.z, 1.0));
#endif
  foam = max(foam, trail.r);
  // Short waves are strained by the long ones, and so are steepest on their crests (Longuet-Higgins and Stewart, 1960).
  float strain = clamp(1.1 + 0.3 * vSkylight.w, 0.8, 1.5);
  vec2 tilt = longer.xy + (shorter.xy + fine.xy * (1.0 - 0.6 * min(foam, 1.0))) * strain + trail.ba;
#ifdef SHORE
  if (vThrough.w > -32.0) {
    vec3 surf = surfHere(depth);
    tilt += surf.xy;
    foam = max(foam, surf.z);
  }
#endif
  // Squeezing the surface steepens it.
  vec2 slope = tilt / max(1.0 - 0.8 * squeeze, 0.38);
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)), foamNormal = normal;

  float white = 0.0;
#ifdef LEAN
  if (foam > 0.004) white = foamCover(foam, textureLod(uNoise, vFoam.xy, stepped(vSunlight.w + 3.6)).r, vFoam.w);
#else
  // Three sizes of hole, the largest drawn out along the wind. The short waves drag them out of shape.
  vec2 uv = vFoam.xy + 0.035 * shorter.xy;
  vec4 broad = texture(uNoise, vMaps.zw * vec2(12.0, 3.2) + 0.05 * shorter.xy);
  vec2 bent = uv.yx * 3.125 + 0.06 * broad.gb;
  vec4 middling = texture(uNoise, bent), small = texture(uNoise, uv * 7.5 + 0.1 * middling.gb);
  // Clumps the size of a boat break up a cap that is too far off to show its lace.
  foam *= 0.6 + 0.8 * smoothstep(0.25, 0.75, texture(uNoise, uv * 0.625).g);
  white = foamCover(foam, 0.56 * broad.r + 0.42 * middling.r + 0.22 * small.r - 0.1, vFoam.w);
  // Thin foam is a single layer of bubbles, with water between them.
  white *= 1.0 + (0.5 - small.a) * (1.1 - white) * 1.3;
  white = clamp(white, 0.0, 1.0);
  // Fresh foam is heaped, and each heap has a side towards the sun and a side away from it.
  vec2 heaps = uv * 1.25 + 0.05 * middling.gb;
  float heap = texture(uNoise, heaps).b, sunward = texture(uNoise, heaps + 0.012 * lights.toSun.xz).b;
  vec2 lean = lights.toSun.xz * (2.6 * (heap - sunward)) + 0.9 * (vec2(middling.b, small.b) - 0.55);
  foamNormal = normalize(normal + smoothstep(0.2, 0.9, foam) * vec3(lean.x, 0.0, lean.y));
  white *= min(0.62 + 0.62 * heap + 0.2 * vFoam.w, 1.0);
#endif
  return Here(
      Water(normal, view, vToEye.w, 3.0 * (sea.chops.x * longer.z + 0.6 * sea.chops.z * (shorter.z + 0.3 * fine.z)),
            white, foamNormal, min(foam, 1.0)),
      slope, 1.0 - trail.g);
}
