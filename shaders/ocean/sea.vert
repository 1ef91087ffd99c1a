#define VARYING out
#include "ocean/ground.glsl"
#include "ocean/sea.glsl"
#include "ocean/wake.glsl"

layout(location = 0) in vec2 aGrid;
layout(location = 1) in vec3 aTile;  // x, z and level. For the horizon: the outward direction of one side.
uniform mat4 uViewProjection;
uniform vec4 uTiles;        // Size, smooth size, cells along a finest tile, chop.
uniform vec4 uCascades[4];  // uv scale and offset, then the slope's range.
uniform vec4 uShiftRanges;  // w: the variance of all slopes.
uniform vec4 uMarked[2];    // The trail map is blank outside these bounds along x, z and the two diagonals.
uniform float uSkyLod;
uniform sampler2D uSlope0, uSlope1;
uniform sampler2D uShift0, uShift1, uShift2;

// Each level slides its odd vertices onto the next one's grid before their rings meet. Rings are a tile wide, so
// a vertex may have to go through several levels.
vec3 tileVertex() {
  float level = aTile.z;
  float stride = float(1 << int(level));  // exp2() need not be exact.
  vec2 cell = aTile.xy * uTiles.z + aGrid * stride;
  for (; level < 4.0; level++) {
    stride *= 2.0;
    float morph = clamp(2.0 * (chebyshev(cell / uTiles.z - uEye.xz / uTiles.x) - level) - 1.0, 0.0, 1.0);
    cell -= mod(cell, stride) * morph;
    if (morph < 1.0) return vec3(cell * (uTiles.x / uTiles.z), level + morph);
  }
  return vec3(cell * (uTiles.x / uTiles.z), 4.0);
}

// Rings that begin on the tiles' outer vertices and turn into circles around the eye.
vec3 horizonVertex() {
  vec2 edge = aTile.xy * (5.5 * uTiles.z) + vec2(aTile.y, -aTile.x) * (aGrid.x * 16.0 - 5.5 * uTiles.z);
  vec2 square = (edge + 0.5 * uTiles.z) * (uTiles.x / uTiles.z);
  float far = max(aGrid.y - 5.0, 0.0);
  vec2 circle = uEye.xz + normalize(edge) * uTiles.x * 8.0 * exp(0.14 * aGrid.y + 0.194 * far * far);
  return vec3(aGrid.y == 0.0 ? square : mix(square, circle, min(aGrid.y / 3.0, 1.0)), 5.0);
}

vec2 cascadeUv(int index, vec2 place) { return place * uCascades[index].x + uCascades[index].yz; }

// The mip level depends on the place alone, so tiles agree where they meet.
vec3 shiftOf(sampler2D shifts, int index, vec2 place, float spacing) {
  float lod = log2(spacing * uCascades[index].x * 90.0);
  if (lod > 4.0) return vec3(0.0);
  vec3 texel = textureLod(shifts, cascadeUv(index, place) + 0.5 / 128.0, max(lod, 0.0)).xyz;
  return (texel * 1023.0 - 512.0) * (uShiftRanges[index] / 511.0 * min(4.0 - lod, 1.0));
}

void main() {
#ifdef HORIZON
  vec3 vertex = horizonVertex();
#else
  vec3 vertex = tileVertex();
#endif
  vec2 place = vertex.xy;
  float tiles = chebyshev(place - uEye.xz) / uTiles.y;
  // The horizon's vertices move when the tiles recentre, so it may carry only waves much longer than its cells.
  float spacing = uTiles.y / uTiles.z * exp2(clamp(tiles - 0.8, 0.0, 4.0));
  spacing = max(spacing, uTiles.y * min(tiles - 3.6, 0.3 * tiles));
#if defined(SHORE) || !defined(NEAR)
  float ground = groundAt(place);
#else
  float ground = FLOOR;
#endif
  float shelter = clamp((0.3 - 0.5 * ground) / (uWaveHeight + 0.2), 0.0, 1.0);
  vec3 swell = shiftOf(uShift0, 0, place, spacing);
  vec3 shift = swell + shiftOf(uShift1, 1, place, spacing);
#ifdef NEAR
  shift += shiftOf(uShift2, 2, place, spacing) * clamp(4.0 - 2.0 * tiles, 0.0, 1.0);
#endif
  shift *= shelter * clamp(4.0 - tiles / 6.0, 0.0, 1.0) * vec3(uTiles.w, 1.0, uTiles.w);
#ifndef HORIZON
  if (spacing < 4.0) shift.y += wakeAt(place).z * min(2.0 - 0.5 * spacing, 1.0);
#endif
  vec3 world = vec3(place.x, 0.0, place.y) + shift;
  gl_Position = uViewProjection * vec4(world, 1.0);

  // A pixel's footprint is long and thin. The mip bias picks a size between its length and its width.
  vec3 toEye = uEye - world;
  float range = length(toEye), grazing = min(abs(uEye.y) / range + 0.02, 1.0), bias = max(0.55 * log2(grazing), -1.9);
  float footprint = range * uPixel / grazing * exp2(bias);
  // Gusts and lulls, which also hide the cascades' repeats.
  vec2 blown = place + uOrigin - uDrift;
  float gust = textureLod(uNoise, blown / 1280.0, 0.0).g + 0.5 * textureLod(uNoise, blown.yx / 5120.0, 0.0).g;
  gust = mix(gust / 0.75, 1.0, smoothstep(12.0, 40.0, tiles));
  vec4 ranges = vec4(uCascades[0].w, uCascades[1].w, uCascades[2].w, uCascades[3].w);
  vec4 scales = vec4(uCascades[0].x, uCascades[1].x, uCascades[2].x, uCascades[3].x);
  // Cheaper materials leave out the short cascades, so those fade before their last tile ends.
  vec4 fades = vec4(1.0, 1.0, clamp(2.5 - tiles / 2.0, 0.0, 1.0), clamp(2.0 - tiles, 0.0, 1.0));
  vGains = ranges * (255.0 / 127.0) * fades * vec4(shelter, shelter * (0.6 + 0.4 * gust), gust, gust);
  vec4 seen = clamp(-log2(footprint * scales * 16.0) / 2.4, 0.0, 1.0) * fades * fades;
  vec4 variances = ranges * ranges / 14.4;
  float finer = max(uShiftRanges.w - dot(variances, vec4(1.0)), 0.0) * min(0.04 + 3.0 * footprint, 0.6);
  vToEye = vec4(toEye, (dot(variances, 1.0 - seen) + finer) * gust * gust + 0.0004);

  vLongUv = vec4(cascadeUv(0, place), cascadeUv(1, place)) + 0.5 / 128.0;
  vShortUv = vec4(cascadeUv(2, place), cascadeUv(3, place)) + 0.5 / 128.0;
#if defined(NEAR) || (defined(PLAIN) && !defined(HORIZON))
  vLongTilt = vec4((textureLod(uSlope0, vLongUv.xy, 0.0).xyz - 128.0 / 255.0) * vGains.x, 0.0);
#if defined(NEAR) && defined(PLAIN)
  vec4 middle = textureLod(uSlope1, vLongUv.zw, log2(spacing * scales.y * 90.0));
  vLongTilt += vec4((middle.xyz - 128.0 / 255.0) * vGains.y, middle.a);
#endif
#endif
  // Whitecaps favour gusts and the crests of long waves.
  float breaking = max(1.0 + 1.9 * (gust - 1.0) + 1.5 * swell.y / (uWaveHeight + 0.1), 0.0);
  vFoam = vec4((place + uOrigin) / 10.0, breaking * shelter, clamp(1.2 * footprint - 0.1, 0.0, 1.0));
#ifndef HORIZON
  vFoam.z *= keptWhitecaps(vFoam.xy);
#endif
  vMaps = vec4(windowUv(2, place).xy, vFoam.xy * mat2(uStreaks.xy / 64.0, vec2(uStreaks.y, -uStreaks.x) / 10.24));
#ifdef PLAIN
  vec4 along = vec4(place, vec2(place.x + place.y, place.x - place.y) * 0.7071);
  vec4 inside = min(along - uMarked[0], uMarked[1] - along);
  vMaps.z = min(min(inside.x, inside.y), min(inside.z, inside.w)) + exp2(vertex.z) * uTiles.x / uTiles.z;
#endif

  float crest = clamp(0.35 + shift.y / (uWaveHeight + 0.8), 0.0, 1.2);
  float backlit = 0.5 - 0.5 * dot(toEye.xz, uSun.xz) / range;
  vec3 shining = uSunlight * (0.15 + backlit * backlit * backlit) + 0.7 * uAmbient;
  vGlow = vec4(shining * exp(-uExtinction * 6.0) * vec3(0.1, 0.3, 0.27) * crest * crest * uGlow, ground);
  vHaze = hazeAt(world);
  vSun = vec4(uSun, bias);
  vAmbient = vec4(uAmbient, uSkyLod);
  vSunlight = vec4(uSunlight, uTiles.w);
  vDeep = vec4(uDeep, log2(footprint));
#ifdef VIEW
#ifdef HORIZON
  vExtra = vec4(aGrid, 5.0, shift.y);
#else
  vExtra = vec4(aGrid + fract(aTile.xy) * uTiles.z, mix(aTile.z, vertex.z, 0.25), shift.y);
#endif
#elif defined(FLASH)
  vec3 towards;
  float share = flashAt(world, towards);
  vExtra = vec4(towards, share);
#endif
}
