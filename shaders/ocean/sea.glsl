// What sea.vert hands to sea.frag. Constants come this way too: software renderers read them faster than uniforms.
VARYING vec4 vLongUv;   // The first two cascades.
VARYING vec4 vShortUv;  // The last two.
VARYING vec4 vGains;    // Slope for a unit of each cascade's texels.
VARYING vec4 vToEye;    // w: the variance of slopes too small to see.
VARYING vec4 vHaze;
VARYING vec4 vFoam;      // xy: uv of the lace; z: the whitecaps' gain; w: how much of the lace is too small to see.
VARYING vec4 vGlow;      // Light through the crest; w: the ground's height.
VARYING vec4 vMaps;      // uv in the trail map, then along and across the wind. PLAIN: z > 0 near a trail.
flat VARYING vec4 vSun;  // w: the mip bias.
flat VARYING vec4 vSunlight;  // w: the chop.
flat VARYING vec4 vDeep;      // w: the lod of a texture with a texel to the metre.
flat VARYING vec4 vAmbient;   // w: the lod of the mirrored sky.
// The first cascade, sampled at the vertices of NEAR or PLAIN tiles. Those that are both add the second, and its foam.
VARYING vec4 vLongTilt;
// With VIEW, the place in the tile's cells, the level with its morph, and the height. With FLASH, the way to it and the
// share of its light. They share a row because WebGL2 promises only 15, and gl_FragCoord takes one.
VARYING vec4 vExtra;

uniform vec3 uStreaks;  // The wind's direction in whole numbers, so that streaks repeat with uOrigin; then strength.

// Each repeat of the cascade keeps a different half of its whitecaps. `uv` is the lace's.
float keptWhitecaps(vec2 uv) { return clamp(textureLod(uNoise, uv * (7.0 / 512.0), 0.0).b * 8.0 - 3.7, 0.0, 1.5); }
