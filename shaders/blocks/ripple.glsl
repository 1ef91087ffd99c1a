#pragma once

// Places are metres from the middle of the water: x right, z down the picture.
UNIFORMS(Pond) {
  vec3 tint;         // What is left of white light after its way down to the floor and back.
  float bend;        // Metres that a unit slope moves the view of the floor.
  vec2 extent;       // Metres that the map of the surface covers,
  vec2 floorExtent;  // and that of the floor.
  vec2 sunDrift;     // Metres that sunlight moves sideways on its way down.
  vec2 focus;        // How far a full-range slope moves a ray of it, in the surface's uv.
  vec4 shown;        // The corners of what the picture shows of the caustics, in that uv.
  vec2 cells;        // Of the surface.
  float caustics;    // Gains.
  float reflection;
  float glints;
  float sheen;
  float net;
  float pixel;  // Metres.
  int view;     // The option of `view`.
}
pond;

const int MAX_LEAVES = 12;

UNIFORMS(Leaves) {
  vec4 places[MAX_LEAVES];  // Centre and radius.
  vec4 poses[MAX_LEAVES];   // Slope, angle and kind.
}
leaves;

// The floor that is being painted. Lengths are shares of the square root of the picture's area.
UNIFORMS(Bed) {
  vec2 extent;
  float pixel;
  // One scattering of stones, at most one to a cell.
  int salt;
  vec2 cells;
  float cellSize;
  float share;   // Of cells that hold a stone.
  float light;   // Lower layers lie in the shade of those above.
  float colour;  // 0 is all dark grey.
  float bank;    // Above 0, stones keep to the banks: the more, the further out.
  float net;     // The gain of the light that is painted in.
}
bed;

// What a texel of 1 stands for in the map of the surface.
const float POND_SLOPE_RANGE = 0.5;
const float POND_FOCUS_RANGE = 3.0;
