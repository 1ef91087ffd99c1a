// What sea.vert hands to sea.frag. Constants come this way too: software renderers read them faster than uniforms.
VARYING vec4 vLongUv;   // The first two cascades.
VARYING vec4 vShortUv;  // The last two.
VARYING vec4 vGains;    // Slope for a unit of each cascade's texels.
VARYING vec4 vToEye;    // w: the variance of slopes too small to see.
VARYING vec4 vHaze;
VARYING vec4 vFoam;      // xy: uv of the lace; z: the whitecaps' gain; w: how much of the lace is too small to see.
VARYING vec4 vGlow;      // Light through the crest; w: the ground's height.
VARYING vec2 vPlace;     // Where the water rests.
flat VARYING vec4 vSun;  // w: the mip bias.
flat VARYING vec4 vSunlight;  // w: the chop.
flat VARYING vec4 vDeep;      // w: the lod of a texture with a texel to the metre.
flat VARYING float vSkyLod;
#ifdef VIEW
VARYING vec4 vGrid;  // xy: in the tile's cells; z: the level with its morph; w: height.
#endif
#ifdef FLASH
VARYING vec3 vFlash;
VARYING vec3 vToFlash;
#endif

uniform sampler2D uHull;
uniform sampler2D uRings;
uniform vec4 uWindows[3];  // For the hull's waves, rings and trails: uv scale and offset, then strength.

vec2 windowUv(int index, vec2 place) { return place * uWindows[index].x + uWindows[index].yz; }

// Slopes and height from a window of the wake, fading out towards its edge.
vec3 wakeIn(sampler2D window, int index, vec2 place) {
  vec2 uv = windowUv(index, place), edge = abs(uv - 0.5);
  float inside = min(6.0 - 12.0 * max(edge.x, edge.y), 1.0) * uWindows[index].w;
  if (inside <= 0.0) return vec3(0.0);
  return (textureLod(window, uv, 0.0).xyz * 255.0 - 128.0) * (inside / 127.0) * vec3(0.6, 0.6, 0.8);
}
