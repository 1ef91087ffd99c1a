// One stone for each sprite, somewhere in its cell of a grid.
#include "art/ripple/bank.glsl"
#include "art/ripple/sun.glsl"
#include "blocks/ripple.glsl"
#include "lib/hash.glsl"
#include "passes/sprite.glsl"

out vec2 vLocal;  // The stone is about the unit disc.
out vec3 vColor;
out vec4 vLight;  // The sun in the stone's axes, then a pixel's width in them.
out vec4 vMarks;  // An offset into the noise, speckle, veining.
out float vRadius;

const vec3 ROCKS[10] =
    vec3[](vec3(0.5, 0.42, 0.31), vec3(0.27, 0.27, 0.26), vec3(0.52, 0.32, 0.15), vec3(0.11, 0.125, 0.14),
           vec3(0.7, 0.65, 0.56), vec3(0.36, 0.17, 0.1), vec3(0.36, 0.34, 0.28), vec3(0.58, 0.44, 0.26),
           vec3(0.19, 0.22, 0.24), vec3(0.33, 0.25, 0.17));

vec2 pick(ivec2 cell, int which) { return hash2(cell + ivec2(which * 1009, bed.salt * 211)); }

void main() {
  int columns = int(bed.cells.x), stride = spriteIndex() * 2;
  // A stride through the cells, so that stones do not all overlap one way like roof tiles.
  int index = stride % int(bed.cells.x * bed.cells.y) + stride / int(bed.cells.x * bed.cells.y);
  ivec2 cell = ivec2(index % columns, index / columns) - ivec2(bed.cells) / 2;
  vec2 chance = pick(cell, 0), shape = pick(cell, 1), look = pick(cell, 2), marks = pick(cell, 3);
  vec2 centre = (vec2(cell) + vec2(0.25 + 0.5 * float(cell.y & 1), 0.5) + 0.5 * (pick(cell, 4) - 0.5)) * bed.cellSize;
  vRadius = bed.cellSize * mix(0.34, 0.58, shape.x);
  vec2 radii = vRadius * vec2(1.0, mix(0.6, 0.92, shape.y));
  vec2 turn = vec2(cos(6.283 * chance.y), sin(6.283 * chance.y));
  mat2 axes = mat2(turn, -turn.y, turn.x);

  vec3 rock = ROCKS[int(look.x * 10.0)];
  vColor = mix(vec3(0.03, 0.036, 0.04) + 0.06 * rock, rock, bed.colour) * (0.75 + 0.4 * look.y) * bed.light;
  // Grit is dusted with the sand that it lies in.
  float bank = bankside(2.0 * centre / bed.extent) + step(bed.bank, 0.0);
  vColor =
      mix(vColor, vec3(0.5, 0.43, 0.31), 0.6 * step(0.01, bed.bank) * (1.0 - smoothstep(0.0, 0.045, bed.cellSize)));
  vColor *= channelTint(bank + 0.1 + step(bed.bank, 0.0));
  vLight = vec4(LIGHT.xy * axes, LIGHT.z, bed.pixel / radii.y);
  vMarks = vec4(128.0 * pick(cell, 5), marks);
  vLocal = spriteCorner() * 1.45 - 0.4 * vLight.xy;
  float share = bed.share * max(smoothstep(bed.bank - 0.4, bed.bank, bank), 0.012 * step(bed.bank, 0.9));
  gl_Position = vec4(step(chance.x, share) * 2.0 * (centre + axes * (vLocal * radii)) / bed.extent, 0.0, 1.0);
}
