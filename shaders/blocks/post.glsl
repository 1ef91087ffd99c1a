#pragma once

UNIFORMS(Post) { float bloom; }  // The share of the light above white that spreads.
post;

// The flash guard cuts the canvas into cells, and judges every square of AREA_CELLS of them.
const int AREA_CELLS = 3;
const ivec2 CELL_SAMPLES = ivec2(6, 5);  // Enough that glitter cannot move an area's mean by chance.
const ivec2 CELL_SPOTS = ivec2(2, 2);    // Samples that are also followed one by one.

UNIFORMS(Guard) {
  ivec2 cells;
  float seconds;  // Since the last frame.
  int fresh;      // 1 when there was none.
  int fades;      // 1 when the canvas lies over a page, so that it is faded instead of darkened.
}
guard;

UNIFORMS(Copy) {
  vec4 mapping;  // Takes the frame, 0 to 1, to the source: a scale, then a shift.
  vec2 reach;    // The target's size over the frame's; negative flips it.
}
copy;

UNIFORMS(Panel) { vec2 size; }  // Of the canvas, in pixels.
panel;
