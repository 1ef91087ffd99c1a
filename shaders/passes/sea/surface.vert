#define VARYING out
#include "lib/crest.glsl"
#include "passes/sea/varyings.glsl"

layout(location = 0) in vec2 aGrid;
// x, z and level. For the horizon, level 5: the outward direction of one side.
#ifdef OWN_TILES
vec3 aTile;  // squall-scene/three sets it.
#else
layout(location = 1) in vec3 aTile;
#endif
uniform sampler2D uShift0, uShift1, uShift2;

// Neighbouring tiles may be drawn by different programs, and must meet exactly.
invariant gl_Position;

const float CASCADE_CELLS = 128.0, HORIZON = 5.0;

// Each level slides its odd vertices onto the next one's grid before their rings meet. Rings are a tile wide, so
// a vertex may have to go through several levels. z is the level with its morph.
vec3 tileVertex() {
  float level = aTile.z, cells = sea.tileCells, size = sea.tileSize;
  float stride = float(1 << int(level));  // exp2() need not be exact.
  vec2 cell = floor(aTile.xy * cells + 0.5) + aGrid * stride, eye = camera.eye.xz / size;
  for (; level < 4.0; level++) {
    stride *= 2.0;
    float morph = clamp(2.0 * (chebyshev(cell / cells - eye) - level) - 1.0, 0.0, 1.0);
    cell -= mod(cell, stride) * morph;
    if (morph < 1.0) return vec3(cell * (size / cells), level + morph);
  }
  return vec3(cell * (size / cells), 4.0);
}

// Rings that begin on the tiles' outer vertices and turn into circles around the eye. aGrid.y runs from 0 to 10.
vec3 horizonVertex() {
  float cells = sea.tileCells;
  vec2 edge = aTile.xy * (5.5 * cells) + vec2(aTile.y, -aTile.x) * (aGrid.x * 16.0 - 5.5 * cells);
  vec2 square = (edge + 0.5 * cells) * (sea.tileSize / cells);
  float far = max(aGrid.y - 5.0, 0.0);
  vec2 circle = camera.eye.xz + normalize(edge) * sea.tileSize * 8.0 * exp(0.14 * aGrid.y + 0.194 * far * far);
  return vec3(aGrid.y == 0.0 ? square : mix(square, circle, min(aGrid.y / 3.0, 1.0)), HORIZON);
}

vec2 cascadeUv(int index, vec2 place) {
  return place * sea.cascades[index].x + sea.cascades[index].yz + 0.5 / CASCADE_CELLS;
}

// The mip level at which a cascade's texels are about as far apart as the vertices.
float cascadeLod(int index, float spacing) { return log2(spacing * sea.cascades[index].x * 0.7 * CASCADE_CELLS); }

// The level depends on the place alone, so tiles agree where they meet.
vec3 shiftOf(sampler2D shifts, int index, vec2 place, float spacing) {
  float lod = cascadeLod(index, spacing);
  if (lod > 4.0) return vec3(0.0);
  vec3 texel = textureLod(shifts, cascadeUv(index, place), max(lod, 0.0)).xyz;
  float chop = sea.chops[index];
  return (texel * 1023.0 - 512.0) * (sea.shiftRanges[index] / 511.0 * min(4.0 - lod, 1.0)) * vec3(chop, 1.0, chop);
}

float longHeight(vec2 place, float spacing) {
  return shiftOf(uShift0, 0, place, spacing).y + shiftOf(uShift1, 1, place, spacing).y;
}

// Light that has come through a crest from behind it. `thin` is 1 where the sea falls away just beyond.
vec3 lightThrough(float thin, vec3 view, vec3 sun) {
  const vec3 SCATTERED = vec3(0.17, 0.34, 0.29);  // Tuned: the share that the water turns towards the eye.
  float backlit = 0.5 - 0.5 * dot(view.xz, lights.toSun.xz);
  vec3 behind = sun * (0.1 + 1.25 * backlit * backlit * backlit) + 0.6 * lights.skylight;
  return behind * exp(-world.extinction * mix(9.0, 3.5, thin)) * SCATTERED * (thin * thin * sea.glow);
}

// Sets the gains of the cascades, and gives the variance of the slopes that a pixel of that footprint cannot show.
float filterSlopes(float footprint, float tiles, float gust, float sheltered) {
  vec4 ranges = vec4(sea.cascades[0].w, sea.cascades[1].w, sea.cascades[2].w, sea.cascades[3].w);
  vec4 scales = vec4(sea.cascades[0].x, sea.cascades[1].x, sea.cascades[2].x, sea.cascades[3].x);
#ifdef LEAN
  // Cheaper materials leave out the short cascades, so those fade before their last tile ends.
  vec4 fades = vec4(1.0, 1.0, clamp(2.5 - tiles / 2.0, 0.0, 1.0), clamp(2.0 - tiles, 0.0, 1.0));
#else
  vec4 fades = vec4(1.0);
#endif
  vGains = ranges * TO_UNIT * fades * vec4(sheltered, sheltered * (0.6 + 0.4 * gust), gust, gust);
  vec4 seen = clamp(-log2(footprint * scales * 16.0) / 2.4, 0.0, 1.0) * fades * fades;
  vec4 variances = ranges * ranges / 14.4;  // A range is 3.8 standard deviations.
  float finer = max(sea.variance - dot(variances, vec4(1.0)), 0.0) * min(0.07 + 2.5 * footprint, 0.6);
  return (dot(variances, 1.0 - seen) + finer) * gust * gust + 0.0004;  // The last is the sun's own width.
}

void main() {
  vec3 vertex = aTile.z == HORIZON ? horizonVertex() : tileVertex();
  vec2 place = vertex.xy;
  float tiles = chebyshev(place - camera.eye.xz) / sea.tileScale, waveHeight = world.waveHeight;
  // The horizon's vertices move when the tiles recentre, so it may carry only waves much longer than its cells.
  float spacing = sea.tileScale / sea.tileCells * exp2(clamp(tiles - 0.8, 0.0, 4.0));
  spacing = max(spacing, sea.tileScale * min(tiles - 3.6, 0.3 * tiles) * sqrt(32.0 / sea.tileCells));
  vec2 coast = coastAt(place);
  float sheltered = shelter(coast.x, waveHeight), near = clamp(4.0 - tiles / 6.0, 0.0, 1.0);
  vec3 swell = shiftOf(uShift0, 0, place, spacing), longer = swell + shiftOf(uShift1, 1, place, spacing),
       shift = longer;
  vec2 peak = peaked(longer.y, waveHeight, sea.crest);
  shift.y = peak.x;
#ifdef RIPPLES
  shift += shiftOf(uShift2, 2, place, spacing) * clamp(4.0 - 2.0 * tiles, 0.0, 1.0);
#endif
  shift *= sheltered * near;
#ifdef SHORT_WAVES
  if (spacing < 4.0) shift.y += wakeAt(place).z * min(2.0 - 0.5 * spacing, 1.0);
#endif
#ifdef SHORE
  if (coast.y < SURF_REACH)
    shift.y += surfAt(place + world.fromIsland, coast.y, world.surf).height * clamp(2.0 - 0.25 * spacing, 0.0, 1.0);
#endif
  vec3 point = vec3(place.x, 0.0, place.y) + shift;
  gl_Position = camera.viewProjection * vec4(point, 1.0);

  // A pixel's footprint is long and thin. This is a size between its length and its width.
  vec3 toEye = camera.eye - point;
  float range = length(toEye), grazing = min(abs(camera.eye.y) / range + 0.02, 1.0);
  float bias = max(mix(0.75, 0.55, sea.mipBias) * log2(grazing), mix(-3.0, -1.9, sea.mipBias));
  float footprint = range * camera.pixelAngle / grazing * exp2(bias);
  // Gusts and lulls, which also hide the cascades' repeats.
  vec2 blown = place + world.origin - world.drift;
  float gust = textureLod(uNoise, blown / 1280.0, 0.0).g + 0.5 * textureLod(uNoise, blown.yx / NOISE_PERIOD, 0.0).g;
  gust = mix(gust / 0.75, 1.0, smoothstep(12.0, 40.0, tiles));
  vToEye = vec4(toEye, filterSlopes(footprint, tiles, gust, sheltered));

  vGains.xy *= peak.y;

  vec2 shaded = place;
  if (sea.unrepeat > 0.0) {
    const float BEND = 230.0;  // Metres for a unit of the noise.
    vec2 uv = (place + world.origin) / NOISE_PERIOD;
    shaded += BEND * sea.unrepeat * (vec2(textureLod(uNoise, uv, 2.0).g, textureLod(uNoise, uv.yx + 0.5, 2.0).g) - 0.5);
  }
  vLongUv = vec4(cascadeUv(0, shaded), cascadeUv(1, shaded));
  vShortUv = vec4(cascadeUv(2, shaded), cascadeUv(3, shaded));
  // Whitecaps favour gusts and the crests of long waves.
  float breaking = max(1.0 + 1.9 * (gust - 1.0) + 1.5 * swell.y / (waveHeight + 0.1), 0.0);
  vFoam = vec4((shaded + world.origin) / LACE_SIZE, breaking * sheltered, clamp(1.2 * footprint - 0.1, 0.0, 1.0));
  vMaps =
      vec4(windowUv(2, place).xy, vFoam.xy * mat2(sea.streaks.xy / 64.0, vec2(sea.streaks.y, -sea.streaks.x) / 6.4));
  float height = longer.y * sheltered / (0.5 * waveHeight + 0.15);
  vec3 sun = lights.sunlight;

#ifdef LEAN
#ifdef SHORT_WAVES
  vLongTilt = vec4((textureLod(uSlope0, vLongUv.xy, 0.0).xyz - LEVEL) * vGains.x, 0.0);
  vec4 along = vec4(place, vec2(place.x + place.y, place.x - place.y) * sqrt(0.5));
  vec4 inside = min(along - trails.marked[0], trails.marked[1] - along);
  vMaps.z = min(min(inside.x, inside.y), min(inside.z, inside.w)) + exp2(vertex.z) * sea.tileSize / sea.tileCells;
#endif
#ifdef RIPPLES
  vec4 middle = textureLod(uSlope1, vLongUv.zw, cascadeLod(1, spacing));
  vLongTilt += vec4((middle.xyz - LEVEL) * vGains.y, middle.a * keptWhitecaps(vFoam.xy));
#endif
  float thin = clamp(0.3 + 0.42 * height, 0.0, 1.0);
#else
  // A crest is thin where the sea beyond it lies lower, and a trough is shaded where the sea towards the sun lies
  // higher.
  float reach = 1.0 + 0.9 * waveHeight;
  float beyond = longHeight(place - normalize(toEye.xz + 1e-4) * reach, max(spacing, 0.3 * reach));
  float thin = smoothstep(-0.2, 0.12, (longer.y - beyond) / reach) * smoothstep(-0.9, 1.3, height);
  float sunward = longHeight(place + lights.toSun.xz * (2.0 * reach), max(spacing, 0.5 * reach));
  sun *= smoothstep(-0.05, 0.03, lights.toSun.y + sheltered * (longer.y - sunward) / (2.0 * reach));
#endif
  thin *= smoothstep(0.0, 1.2, waveHeight) * sheltered;
  vThrough = vec4(lightThrough(thin, toEye / range, lights.sunlight), coast.x);
  vSunlight = vec4(sun, log2(footprint));
  // A trough sees less of the sky than a crest does.
  float open = 1.0 + 0.28 * clamp(height, -1.5, 1.0) * smoothstep(0.0, 3.0, waveHeight);
  vDeep = vec4(world.deep * open * open, bias * sea.mipBias);
  vSkylight = vec4(lights.skylight * open, height);
  vHaze = hazeAt(point);
#ifdef TEACHING
  vGrid = vec4(aGrid + fract(aTile.xy) * sea.tileCells, mix(aTile.z, vertex.z, 0.25), shift.y);
#endif
}
