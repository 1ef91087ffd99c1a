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
flat VARYING vec3 vAmbient;
flat VARYING vec3 vBubbles;
#ifndef HORIZON
VARYING vec2 vTrailUv;
#endif
#ifndef PLAIN
VARYING vec3 vStreaks;  // uv along and across the wind, then their strength.
#endif
#ifdef NEAR
// The first cascade, which these tiles are fine enough to sample at their vertices. PLAIN adds the second, and its foam.
VARYING vec4 vLongTilt;
#endif
#ifdef VIEW
VARYING vec4 vGrid;  // xy: in the tile's cells; z: the level with its morph; w: height.
#endif
#ifdef FLASH
VARYING vec3 vFlash;
VARYING vec3 vToFlash;
#endif

// Each repeat of the cascade keeps a different half of its whitecaps. `uv` is the lace's.
float keptWhitecaps(vec2 uv) { return clamp(textureLod(uNoise, uv * (7.0 / 512.0), 0.0).b * 8.0 - 3.7, 0.0, 1.5); }
