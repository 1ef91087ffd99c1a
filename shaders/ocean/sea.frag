// NEAR has all four cascades; HORIZON has two and no wake; the material between has three. SHORE adds the seabed.
#define VARYING in
#include "ocean/ground.glsl"
#include "ocean/sea.glsl"

out vec4 color;
uniform sampler2D uSlope0, uSlope1, uSlope2, uSlope3;
uniform sampler2D uTrails, uReflection, uRefraction, uRain;
uniform vec3 uScreen;   // uv for a pixel; then whether the seabed shows.
uniform vec4 uRainUv;   // Scale and offset, then the slope's range.
uniform vec3 uBubbles;  // The light from water with air in it.
uniform int uView;

const float LEVEL = 128.0 / 255.0;

struct Water {
  vec3 normal;
  vec2 slope;
  float foam;     // The share that is white.
  float bubbles;  // The share with air under it.
  float shade;    // The share of sunlight that the boat lets by.
};

vec2 restingPlace() { return vFoam.xy * 10.0 - uOrigin; }

// Bands of broken water that run in towards the beach, and a line where they end.
float surf(float depth, float wobble) {
  float reach = 0.5 + 1.3 * uWaveHeight, along = depth / reach;
  float band = fract(2.2 * sqrt(max(along, 0.0)) + uPhase + 2.5 * wobble);
  float bore = min(band * 12.0, 1.0) * (1.0 - band) * (1.0 - band);
  return (bore * clamp(1.0 - along, 0.0, 1.0) * 1.3 + clamp(0.75 - 5.0 * along, 0.0, 0.75)) *
         min(0.4 + uWaveHeight, 1.0);
}

Water waterHere(float depth) {
#if defined(NEAR) || (defined(PLAIN) && !defined(HORIZON))
  vec4 longer = vLongTilt;
#else
  vec4 longer = vec4((texture(uSlope0, vLongUv.xy, vSun.w).xyz - LEVEL) * vGains.x, 0.0);
#endif
#if !defined(NEAR) || !defined(PLAIN)
  vec4 middle = texture(uSlope1, vLongUv.zw, vSun.w);
  longer += vec4((middle.xyz - LEVEL) * vGains.y, middle.a);
#endif
  vec3 tilt = longer.xyz;
  float foam = longer.a * vFoam.z, shade = 1.0;
#ifdef HORIZON
  if (foam > 0.0) foam *= keptWhitecaps(vFoam.xy);
#endif
#ifndef PLAIN
  // A strong wind combs whitecaps out, and leaves their foam in lines.
  if (uStreaks.z > 0.0) {
    float comb = textureLod(uNoise, vMaps.zw, vDeep.w + 2.0).r;
    foam = min(foam, 1.1) * (1.0 + min(uStreaks.z, 1.0) * (0.62 - 1.65 * comb));
    foam = max(foam, uStreaks.z * clamp(0.36 - comb, 0.0, 0.3) * min(0.55 + vFoam.z * 0.4, -0.2 * vGlow.w));
  }
#endif
#ifndef HORIZON
  vec3 chop = (texture(uSlope2, vShortUv.xy, vSun.w).xyz - LEVEL) * vGains.z;
  tilt += chop;
  foam *= 1.0 + 2.5 * chop.z;
  vec4 trail = vec4(0.0, 0.0, LEVEL, LEVEL);
#ifdef PLAIN
  if (vMaps.z > 0.0)
#endif
    trail = textureLod(uTrails, vMaps.xy, 0.0);
  foam = max(foam, trail.r);
  shade -= trail.g;
  tilt.xy += (trail.ba - LEVEL) * 1.3;
#endif
#ifdef NEAR
  tilt += (texture(uSlope3, vShortUv.zw, vSun.w).xyz - LEVEL) * vGains.w;
#ifdef FINE
  // The smallest cascade again, smaller still, stands in for capillary waves.
  tilt.xy += (texture(uSlope3, vFoam.xy * 5.0, vSun.w).xy - LEVEL) * vGains.w * 0.55;
#endif
#ifdef RAIN
  tilt.xy += (texture(uRain, restingPlace() * uRainUv.x + uRainUv.yz, vSun.w).xy - LEVEL) * uRainUv.w * (1.0 - vFoam.w);
#endif
#endif
#ifdef SHORE
  if (vGlow.w > -12.0) foam = max(foam, surf(depth, textureLod(uNoise, vFoam.xy / 32.0, 1.0).g));
#endif

  float white = 0.0;
  if (foam > 0.004) {
    float lod = vDeep.w + 3.6;
    float lace = textureLod(uNoise, vFoam.xy, lod).r;
#if defined(NEAR) && !defined(PLAIN)
    lace = mix(lace, textureLod(uNoise, vFoam.yx * 3.125, lod + 1.6).r, 0.38 * (1.0 - vFoam.w));
#endif
    float thick =
        clamp((min(foam, 0.5 + 0.35 * foam) * 0.8 + 0.2 - lace) * 2.2, 0.0, 1.0) * min(foam * 6.0, 0.6 + 0.4 * foam);
    white = min(mix(thick * (1.3 - 0.75 * lace), 0.85 * foam, vFoam.w), 1.0);
  }
  // Squeezing the surface steepens it.
  vec2 slope = tilt.xy / max(1.0 - 0.8 * vSunlight.w * tilt.z, 0.45);
  return Water(normalize(vec3(-slope.x, 1.0, -slope.y)), slope, white, min(foam, 1.0), shade);
}

// GGX with Kelemen's visibility, for a light whose `facing` is its cosine with the normal.
float glint(vec3 normal, vec3 view, vec3 light, float variance) {
  vec3 between = view + light;
  float size = dot(between, between) + 1e-4, along = max(dot(normal, between), 0.0);
  float spread = along * along / size * (variance - 1.0) + 1.0001;
  float edge = 1.0 - 0.5 * sqrt(size), squared = edge * edge;
  float facing = clamp(dot(normal, light) + 0.05, 0.0, 1.0);
  return variance / (spread * spread) * (0.02 + 0.98 * squared * squared * edge) * facing / (size + 0.02);
}

// What comes up through the surface.
vec3 upwelling(Water water, vec3 view, float depth, vec2 screen) {
  float facing = dot(water.normal, view);
  vec3 light =
      vDeep.rgb * (0.55 + 0.45 * water.shade) * (1.1 + 1.2 * max(dot(water.normal, vSun.xyz), 0.0) * water.shade);
  light += vGlow.rgb * clamp(0.35 + 2.2 * (facing - view.y), 0.0, 1.5) * water.shade;
#ifdef SHORE
  if (depth < 39.0 && uScreen.z > 0.0) {
    vec3 ray = refract(-view, water.normal, 1.0 / WATER_INDEX);
    float path = max(depth, 0.0) / max(-ray.y, 0.4);
    vec3 bed = bedAt(restingPlace() + ray.xz * path, max(depth, 0.0), vDeep.w, water.shade);
    light = mix(light, bed, exp(-(uExtinction + 0.035) * path) * min(3.9 - 0.1 * depth, 1.0));
  }
#endif
#if defined(REFRACTION) && defined(NEAR)
  // A faint shadow marks the water around each body.
  vec4 sunken = vec4(0.0);
  if (water.shade < 1.0) sunken = textureLod(uRefraction, screen + water.slope * 0.025, 0.0);
  light = light * (1.0 - sunken.a) + decodeLight(sunken.rgb) / max(sunken.a, 0.01);
#endif
  return light;
}

vec3 fromAbove(Water water, vec3 view, float depth) {
  // Of the facets too small to see, those that face the eye hide the others.
  float roughness = sqrt(vToEye.w);
  vec3 normal = normalize(water.normal + view * (vToEye.w / (roughness + 2.0 * view.y * view.y + 0.01)));
  float facing = max(dot(normal, view), 0.015);
  vec3 mirrored = 2.0 * facing * normal - view;
  // A ray that leaves low meets the next wave, and is sent higher.
  mirrored.y = abs(mirrored.y) + 0.03 * vAmbient.w;
  vec3 sky = textureLod(uSky, skyUv(mirrored), vAmbient.w).rgb;
  float sunlit = water.shade;
  vec2 screen = gl_FragCoord.xy * uScreen.xy;
#ifdef REFLECTION
  vec2 lean = vec2(view.z * water.slope.x - view.x * water.slope.y, dot(view.xz, water.slope));
  vec4 mirror = texture(uReflection, screen + lean * vec2(-0.07, 0.3)) / (1.0 + 45.0 * vToEye.w);
  sky = sky * (1.0 - mirror.a) + mirror.rgb;
  sunlit *= 1.0 - mirror.a;
#endif
  vec3 light = upwelling(water, view, depth, screen);
  light += uBubbles * water.bubbles;
  light = mix(light, decodeLight(sky), fresnel(facing + 0.018 * vAmbient.w, WATER_INDEX));
  light += vSunlight.rgb * (glint(water.normal, view, vSun.xyz, vToEye.w) * sunlit);
  vec3 falling = vAmbient.rgb + vSunlight.rgb * (max(dot(water.normal, vSun.xyz), 0.0) * 0.85 + 0.08) * water.shade;
  light = mix(light, falling * (0.95 + 0.5 * water.foam), water.foam);
#if defined(FLASH) && !defined(VIEW)
  // Ripples at one's feet twinkle, so they get the least of it.
  float gleam = glint(water.normal, view, vExtra.xyz, vToEye.w + 0.012);
  light += uFlashLight * vExtra.w *
           (gleam / (1.0 + gleam * (0.1 + 2.5 * view.y * view.y + 0.9 * abs(view.y))) +
            (0.01 + 0.8 * water.foam) * max(dot(water.normal, vExtra.xyz) + 0.2, 0.0));
#endif
  return mix(light, vHaze.rgb, vHaze.a);
}

// The sky shows through Snell's window. Outside it the surface mirrors the depths.
vec3 fromBelow(Water water, vec3 view) {
  float facing = max(-dot(water.normal, view), 0.02);
  vec3 leaving = refract(-view, -water.normal, WATER_INDEX), toSun = leaving - vSun.xyz;
  vec3 sky = decodeLight(textureLod(uSky, skyUv(leaving), 0.0).rgb) * 1.78;
  sky += vSunlight.rgb * water.shade * 0.03 / (dot(toSun, toSun) + 0.004);
  // Ripples too small to see blur the window's rim, which lies at a cosine of 0.661.
  float open = (1.0 - fresnel(facing, 1.0 / WATER_INDEX)) * smoothstep(0.655, 0.72 + fwidth(facing), facing);
  vec3 light = mix(murk(reflect(-view, water.normal)) * 1.5, sky, open);
  return throughWater(mix(light, daylight() * 0.35, water.foam), -vToEye.xyz);
}

#ifdef VIEW
vec3 teachingView(Water water, vec3 light) {
  vec3 hue = 0.58 + 0.33 * cos(1.05 * vExtra.z + vec3(0.0, 4.2, 2.1));
  vec3 cell = vec3(vExtra.xy, vExtra.x + vExtra.y);
  vec3 gaps = abs(fract(cell + 0.5) - 0.5) / max(fwidth(cell), 1e-5);
  float wire = clamp(1.0 - min(gaps.x, min(gaps.y, gaps.z)), 0.0, 1.0);
  vec2 border = vExtra.xy / max(fwidth(vExtra.xy), 1e-5);
  float relief = 0.75 + 1.2 * dot(water.normal.xz, vec2(0.6, -0.5));
  vec3 cascades[4] = vec3[](texture(uSlope0, vLongUv.xy).xyz, texture(uSlope1, vLongUv.zw).xyz,
                            texture(uSlope2, vShortUv.xy).xyz, texture(uSlope3, vShortUv.zw).xyz);
  if (uView == 1) return hue * relief * clamp(min(border.x, border.y) - 0.5, 0.25, 1.0);
  if (uView == 2) return mix(toDisplay(light) * 0.4, hue, wire);
  if (uView == 3) return vec3(1.0);
  if (uView == 4) return (water.normal * vec3(1.5, 0.4, 1.5) + 0.5).xzy;
  if (uView == 5) return vec3(water.foam);
  if (uView == 6) return vec3(0.5 + vExtra.w / (2.0 * uWaveHeight + 0.01));
  return 0.5 + 1.6 * (cascades[clamp(uView - 7, 0, 3)] - 0.5);
}
#endif

void main() {
  vec3 view = normalize(vToEye.xyz);
  float depth = uDepth;
#ifdef SHORE
  if (vGlow.w > FLOOR + 0.5) depth = min(depth, uEye.y - vToEye.y - groundAt(uEye.xz - vToEye.xz));
#endif
  Water water = waterHere(depth);
#ifdef UNDER
  vec3 light = fromBelow(water, view);
#else
  vec3 light = fromAbove(water, view, depth);
#endif
#ifdef VIEW
  color = vec4(teachingView(water, light), 1.0);
#else
  color = present(light, gl_FragCoord.xy);
#endif
}
