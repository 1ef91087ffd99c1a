#pragma once

UNIFORMS(Bolt) {
  vec3 color;        // At a luminance of 1.
  float strip;       // The brightness of the wisps that wind along a trunk.
  vec4 frames;       // The weight of each frame of their flipbook.
  float scroll;      // Lengths of that texture.
  float bare;        // 1 when the strip stands in for the core.
  float glowSpread;  // In radii of the core.
  float glowLevel;
}
bolt;
