// Feeds the passes of the sea and the sky. With SKY it is the sky's shader.
//
// Sinusoids drawn from each cascade's spectrum stand in for its transform. WAVES has their waves to a patch along x and
// z, their amplitude in metres and their turns a second.
#include "export/common.glsl"
#define FILMIC
#define SHORT_WAVES
#define RIPPLES
#define main surfaceVertex
#include "passes/sea/surface.vert"
#undef main

#define main surfaceFragment
#include "passes/sea/surface.frag"
#undef main

// The clouds are the panorama that a lean tier bakes.
#define LEAN
#define main domeVertex
#include "passes/sky/dome.vert"
#undef main

#define main domeFragment
#include "passes/sky/dome.frag"
#undef main

EXPORT_OWN;

UNIFORMS(Tuned) { float speed; }
tuned;

float now;
vec2 resting;

// There is no island, boat or wake.
vec2 coastAt(vec2 place) { return vec2(FLOOR, 1000.0); }
vec3 wakeAt(vec2 place) { return vec3(0.0); }
vec3 windowUv(int index, vec2 place) { return vec3(0.0); }
vec4 trailsHere() { return vec4(0.0); }
vec4 uMirror(vec2 uv, float lod) { return vec4(0.0); }
vec4 uSunken(vec2 uv, float lod) { return vec4(0.0); }

vec3 tileVertex() { return vec3(resting, 0.0); }
vec3 horizonVertex() { return vec3(resting, 0.0); }

#ifdef SHADERTOY
vec4 uNoise(vec2 uv, float lod) {
  vec2 broad = valueNoise(6.0 * uv), fine = valueNoise(22.0 * uv), lace = abs(2.0 * valueNoise(13.0 * uv) - 1.0);
  return vec4(1.4 * lace.x, 0.7 * broad.x + 0.3 * fine.x, 0.4 * broad.y + 0.6 * fine.y, 1.4 * lace.y);
}

// A flat layer of noise, lit where it is thin, in the form that the panorama has. Tuned.
vec4 uClouds(vec2 uv, float lod) {
  vec2 place = 1.6 * vRay.xz / (max(vRay.y, 0.0) + 0.12) + 0.01 * now;
  float mass = 0.0;
  for (float size = 1.0; size < 40.0; size *= 2.1) mass += 0.53 * valueNoise(place * size + size).x / size;
  float depth = mass - 0.76 + 0.62 * world.cloudCover, thin = 1.0 - smoothstep(0.0, 0.4, depth);
  float alpha = smoothstep(0.0, 0.1, depth) * smoothstep(0.0, 0.05, vRay.y);
  return vec4(sqrt(0.5 * vec3(0.08 + 0.75 * thin, 0.55 + 0.5 * thin, 0.0) * alpha), alpha);
}
#endif

float angleOf(int index, vec2 uv) {
  vec4 wave = WAVES[index];
  return 2.0 * PI * (dot(wave.xy, uv) + fract(0.618034 * float(index * index) - wave.w * now));
}

// As a texel of the cascade's shifts at that mip level.
vec4 shiftsIn(int cascade, vec2 uv, float lod) {
  vec3 sum = vec3(0.0);
  for (int i = cascade * WAVES_EACH; i < (cascade + 1) * WAVES_EACH; i++) {
    float waves = length(WAVES[i].xy), kept = 1.0 - smoothstep(0.2, 0.5, waves * exp2(lod) / CASCADE_CELLS);
    if (kept == 0.0) break;
    float angle = angleOf(i, uv);
    sum += kept * WAVES[i].z * vec3(-WAVES[i].xy / waves * sin(angle), cos(angle)).xzy;
  }
  return vec4((512.0 + 511.0 * sum / sea.shiftRanges[cascade]) / 1023.0, 1.0);
}

// As a texel of its slopes, without the waves that are too small for the pixel.
vec4 slopesIn(int cascade, vec2 uv) {
  const float FOAM_LAG = 0.7, FOAM_ONSET = 0.7;  // Radians behind a crest; foam for each standard deviation. Tuned.
  vec2 acrossX = dFdx(uv), acrossY = dFdy(uv);
  vec4 sum = vec4(0.0);
  float variance = 1e-9;
  for (int i = cascade * WAVES_EACH; i < (cascade + 1) * WAVES_EACH; i++) {
    vec2 waves = WAVES[i].xy, slope = 2.0 * PI * sea.cascades[cascade].x * WAVES[i].z * waves;
    float kept = 1.0 - smoothstep(0.15, 0.5, length(vec2(dot(waves, acrossX), dot(waves, acrossY))));
    float angle = angleOf(i, uv), breaking = WAVES[i].z * sqrt(length(waves));
    sum += kept * vec4(-slope * sin(angle), length(slope) * cos(angle), breaking * cos(angle + FOAM_LAG));
    variance += 0.5 * breaking * breaking;
  }
  float foam = cascade == 1 ? clamp(FOAM_ONSET * (sum.w * inversesqrt(variance) - FOAM_LEVEL), 0.0, 1.0) : 0.0;
  return vec4(LEVEL + sum.xyz / (sea.cascades[cascade].w * TO_UNIT + 1e-9), foam);
}

vec4 uShift0(vec2 uv, float lod) { return shiftsIn(0, uv, lod); }
vec4 uShift1(vec2 uv, float lod) { return shiftsIn(1, uv, lod); }
vec4 uShift2(vec2 uv, float lod) { return shiftsIn(2, uv, lod); }
vec4 uSlope0(vec2 uv, float lod) { return slopesIn(0, uv); }
vec4 uSlope1(vec2 uv, float lod) { return slopesIn(1, uv); }
vec4 uSlope2(vec2 uv, float lod) { return slopesIn(2, uv); }
vec4 uSlope3(vec2 uv, float lod) { return slopesIn(3, uv); }

// `pixelAngle` is in radians.
void look(vec3 eye, float pixelAngle, float time) {
  camera.eye = eye;
  camera.pixelAngle = pixelAngle;
  sea.tileCells = 96.0;
  sea.mipBias = 0.0;
  sea.unrepeat = 0.0;
  now = time * tuned.speed;
}

vec3 skyColor(vec3 ray) {
  float turn = fract(atan(ray.x, -ray.z) / (2.0 * PI) - sky.turns.x + 0.5);
  aGrid = vec2(turn * CELLS.x, 1.0 + CELLS.y * sqrt(asin(clamp(ray.y, 0.0, 1.0)) * 2.0 / PI));
  domeVertex();
  domeFragment();
  return fragColor.rgb;
}

// Where the water that rests at a place is now.
vec3 waterFrom(vec2 place) {
  resting = place;
  surfaceVertex();
  return camera.eye - vToEye.xyz;
}

vec3 seaColor(vec2 place) {
  waterFrom(place);
  surfaceFragment();
  return fragColor.rgb;
}

#ifdef SKY
// Any closed mesh becomes a sphere round the eye.
vec3 restOf(vec3 corner, float horizon) { return camera.eye + normalize(corner) * horizon; }
vec3 moved(vec3 rest) { return rest; }
vec3 shade(vec3 rest) { return skyColor(normalize(rest - camera.eye)); }
#else
// The mesh is a square grid, which becomes rings round the eye that widen towards the horizon.
vec3 restOf(vec3 corner, float horizon) {
  float inner = 4.0 + abs(camera.eye.y), way = chebyshev(corner.xz) / GRID_REACH;
  float radius = inner * (pow(0.95 * horizon / inner + 1.0, way) - 1.0);
  return vec3(camera.eye.xz + corner.xz / (length(corner.xz) + 1e-6) * radius, 0.0).xzy;
}
vec3 moved(vec3 rest) { return waterFrom(rest.xz); }
vec3 shade(vec3 rest) { return seaColor(rest.xz); }
#endif

#if defined(GODOT)
void vertex() {
  begin();
  look(INV_VIEW_MATRIX[3].xyz, 1.0, godot.clock < 0.0 ? TIME : godot.clock);
  vRest = restOf(VERTEX, godot.reach);
  VERTEX = (VIEW_MATRIX * vec4(moved(vRest), 1.0)).xyz;
}

void fragment() {
  begin();
  look(INV_VIEW_MATRIX[3].xyz, 2.0 / abs(PROJECTION_MATRIX[1][1] * VIEWPORT_SIZE.y),
       godot.clock < 0.0 ? TIME : godot.clock);
  gl_FragCoord = FRAGCOORD;
  vec3 display = max(shade(vRest), 0.0);
  vec3 light = mix(display / 12.92, pow((display + 0.055) / 1.055, vec3(2.4)), step(0.04045, display));
  ALBEDO = OUTPUT_IS_SRGB ? display : light;
}

#elif defined(UNITY)
vec3 placed(vec3 corner, vec3 eye, float horizon, float time, out vec3 rest) {
  begin();
  look(eye, 1.0, time);
  rest = restOf(corner, horizon);
  return moved(rest);
}

vec3 pixel(vec3 rest, vec3 eye, float pixelAngle, vec4 coord, float time) {
  begin();
  look(eye, pixelAngle, time);
  gl_FragCoord = coord;
  return shade(rest);
}

#else
// The place whose water a ray meets. Each step closes most of the gap that is left.
vec2 placeUnder(vec3 ray) {
  float range = max(camera.eye.y - 0.7 * world.waveHeight, 0.0) / -ray.y;
  vec3 shift = vec3(0.0);
  for (int i = 0; i < 14; i++) {
    vec3 point = camera.eye + ray * range;
    vec2 place = point.xz - shift.xz;
    shift = shiftOf(uShift0, 0, place, 0.01 * range) + shiftOf(uShift1, 1, place, 0.01 * range);
    range += (point.y - shift.y) / (0.25 / (1.0 + 0.01 * range) - ray.y);
  }
  return camera.eye.xz + ray.xz * range - shift.xz;
}

// Drag to look round.
void mainImage(out vec4 color, in vec2 coord) {
  begin();
  look(EYE, 2.0 * length(LENS[1]) / iResolution.y, iTime);
  gl_FragCoord = vec4(coord, 0.0, 1.0);
  vec3 ray = normalize(LENS * vec3((2.0 * coord - iResolution.xy) / iResolution.y, 1.0));
  float turn = iMouse.x > 0.0 ? 2.0 * PI * (iMouse.x / iResolution.x - 0.5) : 0.0;
  ray.xz = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * ray.xz;
  // Both are shaded, as neighbouring pixels must take the same path for the sea's filtering.
  vec3 water = seaColor(placeUnder(vec3(ray.x, min(ray.y, -1e-3), ray.z)));
  color = vec4(ray.y < 0.0 ? water : skyColor(ray), 1.0);
}
#endif
