#pragma once

UNIFORMS(Sea) {
  vec4 cascades[4];  // A scale and an offset to their uv, then what a texel's full slope stands for.
  vec3 shiftRanges;  // The same for the three that move the surface, in metres.
  float variance;    // Of all slopes (Cox and Munk).
  vec3 chops;        // How far each of those three moves water sideways; 1 is a true orbit.
  float glow;        // The gain of light through crests.
  float tileSize;
  float tileScale;  // The size that tiles would have if it could change smoothly. Wave detail follows this.
  float tileCells;
  float unrepeat;     // 0 to 1 with altitude: how much the cascades' lattices are bent, so that no repeat shows.
  vec3 streaks;       // The wind's direction in whole numbers, so that they repeat with the noise; then their strength.
  float whitecaps;    // The gain of foam on the sharpest crests.
  vec4 rain;          // A scale and an offset to the uv of its rings, then what a texel's full slope stands for.
  float seabed;       // 1 if it shows.
  float mipBias;      // 1 without anisotropic filtering, which has to be made up for; otherwise 0.
  float causticBend;  // The uv by which a texel's full slope moves a ray.
  float crest;        // The value of `crest`.
  int view;           // The option of `view`.
}
sea;

// What the boat and splashes leave on the water.
UNIFORMS(Trails) {
  vec4
      windows[3];  // The hull's waves, the rings and the trail map: a scale and an offset to their uv, then a strength.
  vec4 marked[2];  // The trail map is blank outside these bounds along x, z and the two diagonals.
  vec3 ranges;     // What a window's full texel stands for: two slopes and a height.
}
trails;
