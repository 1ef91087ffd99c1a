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
VARYING vec3 vHullUv, vRingsUv;
#endif
#ifdef NEAR
VARYING vec3 vLongTilt;  // The first cascade, which these tiles are fine enough to sample at their vertices.
#endif
#ifdef VIEW
VARYING vec4 vGrid;  // xy: in the tile's cells; z: the level with its morph; w: height.
#endif
#ifdef FLASH
VARYING vec3 vFlash;
VARYING vec3 vToFlash;
#endif

uniform sampler2D uHull;
uniform sampler2D uRings;

// Slopes and height from a window of the wake. `uv.z` is its strength there.
vec3 wakeIn(sampler2D window, vec3 uv) {
  vec3 texel = vec3(128.0 / 255.0);
  if (uv.z > 0.0) texel = textureLod(window, uv.xy, 0.0).xyz;
  return (texel - 128.0 / 255.0) * uv.z * (vec3(0.6, 0.6, 0.8) * 255.0 / 127.0);
}
