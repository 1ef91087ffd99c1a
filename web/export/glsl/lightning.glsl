// Feeds the bolts' passes from tables of bolts that the simulation has made, stretched between two points.
//
// POINTS has the place, radius and brightness of each point, for a bolt from (0, 0) to (1, 0). RUNS cuts them into
// short stretches: the first point, the last, how far it strays from its chord, and 1 for a trunk. SHAPES has each
// bolt's first and last run. LIFE has the gains of the trunk, the branches and the radius, then the leader's reach.
#include "export/common.glsl"
#include "passes/output.glsl"
#define main coreFragment
#include "passes/bolt/core.frag"
#undef main

#define main stripFragment
#include "passes/bolt/strip.frag"
#undef main

#include "passes/bolt/glow.glsl"

#define main auraFragment
#include "passes/lightning/aura.frag"
#undef main

EXPORT_OWN;
#include "export/flat.glsl"

UNIFORMS(Tuned) {
  vec2 caster;  // The bolt's ends, 0 to 1 from the bottom left.
  vec2 target;
  vec3 tint;
  float rate, width, glow, scroll, flipbook;
}
tuned;

// In radii of the core: how far the glow and the strip reach.
const float GLOW_SPREAD = 26.0, LOOSE_SPREAD = 22.0, BARE_SPREAD = 12.0;

float mostGlow;

vec4 uLampMap(vec2 uv, float lod) { return vec4(mostGlow); }

// Describes a segment to the passes. `gain` holds the pixels to a unit of length and of radius, then the brightness.
void aimAt(vec2 place, vec4 a, vec4 b, vec3 gain) {
  vec2 run = b.xy - a.xy, away = place - a.xy;
  float span = length(run) + 1e-6, along = dot(away, run) / span, way = clamp(along / span, 0.0, 1.0);
  vShape = vec4(vec3(along, (run.x * away.y - run.y * away.x) / span, span) * gain.x, mix(a.z, b.z, way) * gain.y);
  vBrightness = mix(a.w, b.w, way) * gain.z;
}

vec4 shade(vec2 uv, vec2 size, float time) {
  float beat = floor(time * tuned.rate + START), moment = fract(time * tuned.rate + START) * float(LIFE_STEPS - 1);
  vec4 life = mix(LIFE[int(moment)], LIFE[int(moment) + 1], fract(moment));
  vec2 axis = (tuned.target - tuned.caster) * size, away = (uv - tuned.caster) * size;
  vec2 place = vec2(dot(away, axis), axis.x * away.y - axis.y * away.x) / dot(axis, axis);
  // Each shape comes round again mirrored.
  if (mod(beat, float(2 * SHAPE_COUNT)) >= float(SHAPE_COUNT)) place.y = -place.y;
  vec2 shape = SHAPES[int(mod(beat, float(SHAPE_COUNT)))].xy;

  vec3 hue = toLinear(tuned.tint) + (0.02 * tuned.tint.b * tuned.tint.b + 1e-4);
  vec4 apart = abs(vec4(0.0, 1.0, 2.0, 3.0) - mod(time * tuned.flipbook, 4.0));
  bolt.color = hue / luminance(hue);
  bolt.frames = max(1.0 - min(apart, 4.0 - apart), 0.0);
  bolt.scroll = fract(time * tuned.scroll);
  bolt.glowSpread = GLOW_SPREAD;
  bolt.glowLevel = sqrt(tuned.glow);

  vec4 color = vec4(0.0), strip = vec4(0.0, 1.0, 0.0, 1.0);
  float stripBrightness = 0.0, spread = mix(LOOSE_SPREAD, BARE_SPREAD, bolt.bare);
  for (int i = int(shape.x); i <= int(shape.y); i++) {
    vec4 run = RUNS[i], first = POINTS[int(run.x)];
    vec3 gain = vec3(length(axis), length(axis) * tuned.width * life.z, mix(life.y, life.x, run.w));
    aimAt(place, first, POINTS[int(run.y)], gain);
    float fromChord = distanceToSegment(), reach = vShape.w * GLOW_SPREAD + run.z * gain.x;
    if (fromChord > reach || first.x > life.w) continue;
    mostGlow = max(mostGlow, glowRoot());
    for (int j = int(run.x); j < int(run.y) && POINTS[j].x <= life.w; j++) {
      aimAt(place, POINTS[j], POINTS[j + 1], gain);
      coreFragment();
      color = max(color, fragColor * (1.0 - bolt.bare));
      // A strip round a core follows the chords, and one in its place follows every point.
      float halfWidth = spread * vShape.w, across = mix(fromChord, distanceToSegment(), bolt.bare) / halfWidth;
      if (run.w < 0.5 || across > abs(strip.y * 2.0 - 1.0)) continue;
      if (bolt.bare < 0.5) aimAt(place, first, POINTS[int(run.y)], gain);
      strip = vec4(place.x * gain.x / (16.0 * halfWidth + 1.0), 0.5 + 0.5 * sign(vShape.y) * across, 0.0, halfWidth);
      stripBrightness = vBrightness * mix(clamp(10.0 * min(place.x, 1.0 - place.x), 0.0, 1.0), 1.0, bolt.bare);
    }
  }
  auraFragment();
  vec4 aura = fragColor;
  vShape = strip;
  vBrightness = stripBrightness;
  stripFragment();
  // A branch that reaches the rectangle's edge fades instead of being cut.
  vec2 inside = smoothstep(vec2(0.0), vec2(0.03), min(uv, 1.0 - uv));
  return min(max(color, aura + min(fragColor, 1.0) * (1.0 - aura)), 1.0) * inside.x * inside.y;
}
