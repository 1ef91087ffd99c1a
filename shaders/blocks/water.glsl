#pragma once

// Places are shares of the picture from its bottom left, and colours are as displayed: the recipe works on those.
UNIFORMS(Pool) {
  vec4 corners;  // Low, then high.
  vec4 tiling;   // Takes the world to the noise: a scale, then a shift.
  vec4 shifts;   // Of the two reads of the noise, in tiles.
  vec3 tint;
  float magnitude;
  vec3 deep;
  float murk;
  vec3 shaftPhases;  // Turns.
  float shafts;
  vec2 span;  // The heights between which to draw.
  float aspect;
  float pixel;         // Its share of the height.
  float guardEdges;    // 1 eases the offsets off near the picture's edges,
  float guardSurface;  // and near the waterline.
  float mirror;
  float foam;
  float wavelets;  // Their phase, in radians.
  int view;        // The option of `view`.
}
pool;

// The waterline, foam and mirror image lie within this share of the height below the level.
const float POOL_BAND = 0.2;
const ivec2 POOL_CELLS = ivec2(6, 9);

const int MAX_RINGS = 16;
const float RING_SECONDS = 1.75;

// Those that are spreading from taps. The world is 2 high, with its origin at the middle of the picture.
UNIFORMS(Rings) {
  vec4 sources[MAX_RINGS];  // Place, size and strength.
  vec4 ages[MAX_RINGS];     // Seconds, in x.
  int count;
}
rings;

// The scene behind the water.
UNIFORMS(Painting) {
  vec3 world;  // The aspect, the scale of the banks, and a pixel's size.
  int backdrop;
  vec3 zenith, sky, horizon, far, near, mist, depths;
}
painting;
