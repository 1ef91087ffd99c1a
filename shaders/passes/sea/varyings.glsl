// What surface.vert hands to surface.frag. SHORT_WAVES adds the third cascade and the trails to the first two, RIPPLES
// adds the fourth, SHORE the seabed and the surf, and DIVE the view from below.
#include "passes/ground.glsl"
#include "passes/sea/windows.glsl"

VARYING vec4 vLongUv;   // In the first two cascades,
VARYING vec4 vShortUv;  // and the last two.
VARYING vec4 vGains;    // Slope for a unit of each cascade's texels.
VARYING vec4 vToEye;    // w: the variance of slopes too small to see.
VARYING vec4 vHaze;
VARYING vec4 vFoam;      // The uv of the lace, the gain of whitecaps, and how much of the lace is too small to see.
VARYING vec4 vMaps;      // The uv in the trail map, then along and across the wind. With LEAN, z > 0 near a trail.
VARYING vec4 vThrough;   // Light through the crest; w: the ground's height.
VARYING vec4 vSunlight;  // After the shadows of clouds and waves; w: the lod of a texture with a texel to the metre.
VARYING vec4 vDeep;      // Light from the depths; w: a mip bias.
VARYING vec4 vSkylight;  // w: how high this lies among the waves, from about -1 to 1.
#if defined(LEAN) && defined(SHORT_WAVES)
VARYING vec4 vLongTilt;  // The first cascade's slopes and squeeze. With RIPPLES, the second's too, and its foam.
#endif
#ifdef TEACHING
VARYING vec4 vGrid;  // The place in the tile's cells, the level with its morph, and the height.
#endif

// Slopes along x and z, the squeeze of the surface, and foam.
uniform sampler2D uSlope0, uSlope1, uSlope2, uSlope3;

const float LACE_SIZE = 10.0;  // Metres to a tile of it.

// Each repeat of the second cascade keeps a different half of its whitecaps. `uv` is the lace's.
float keptWhitecaps(vec2 uv) { return clamp(textureLod(uNoise, uv * (7.0 / 512.0), 0.0).b * 8.0 - 3.7, 0.0, 1.5); }
