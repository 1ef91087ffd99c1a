#pragma once

// The air, water and ground that every layer of a seascape shares. Places are metres from the corner of the sea's
// centre tile, so that floats suffice anywhere on the globe.
UNIFORMS(World) {
  vec3 deep;        // The light from bottomless water.
  float depth;      // Of the open sea.
  vec3 extinction;  // Of the water, for each metre.
  float haze;       // The same for the air.
  vec3 cloudLight;  // Sunlight at the height of the clouds.
  float overcast;   // 0 to 1, as are the next three.
  float mist;
  float spume;  // Spray that a storm has blown into the air.
  float night;
  float waveHeight;  // Significant.
  vec2 origin;       // That corner's place in the noise, which repeats after NOISE_PERIOD.
  vec2 drift;        // How far gusts and mist have blown through it.
  vec2 fromIsland;   // The corner's place, measured from the island's centre.
  vec3 finest;       // The uv of the smallest cascade, and so of the caustics: a scale, then an offset.
  float caustics;    // 1 while there is a map of them.
  vec3 cloudOrigin;  // The corner's place among the clouds, in their units; y is how far their billows have risen.
  float cloudUnit;   // Metres.
  vec4 surf;         // The way that it travels, its phase in turns, and its height before it breaks.
  float cloudCover;
  float submerged;  // 0 for an eye in the air, 1 under water, and a half at the waterline.
}
world;

const float NOISE_PERIOD = 5120.0;  // Metres.

UNIFORMS(Sky) {
  vec3 toSun;     // As the clouds are lit, which for a panorama is measured from its first meridian.
  int steps;      // The most along a ray.
  vec2 turns;     // The sun's bearing, and how far the panorama has drifted round.
  vec2 cloudMap;  // The size of the target that clouds are drawn into.
}
sky;

UNIFORMS(Solids) {
  mat4 toShadow;  // From the world to the clip space of the shadow map.
  float side;     // 0 for the picture, 1 for what the water mirrors, and -1 for what lies under it.
}
solids;

UNIFORMS(Terrain) {
  vec4 plot;  // Half its size, then its centre.
  vec2 cells;
  float side;  // As for Solids.
}
terrain;
