// Writes noise.png, the seamless Perlin noise that distorts the grab-pass water:  node assets/noise.mjs
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const SIZE = 96;
const OCTAVES = [
  { cells: 3, weight: 0.6 },
  { cells: 6, weight: 0.3 },
];

// Park and Miller's generator, so that every run writes the same picture.
let state = 20_011;
const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
const fade = (t) => t ** 3 * (t * (t * 6 - 15) + 10);

/** Gradient noise over the unit square, whose lattice wraps round. */
function octave(cells) {
  const angles = Array.from({ length: cells * cells }, () => 2 * Math.PI * random());
  return (u, v) => {
    let sum = 0;
    for (const i of [Math.floor(u * cells), Math.floor(u * cells) + 1]) {
      for (const j of [Math.floor(v * cells), Math.floor(v * cells) + 1]) {
        const [x, y, angle] = [u * cells - i, v * cells - j, angles[(j % cells) * cells + (i % cells)]];
        sum += fade(1 - Math.abs(x)) * fade(1 - Math.abs(y)) * (x * Math.cos(angle) + y * Math.sin(angle));
      }
    }
    return sum;
  };
}

const layers = OCTAVES.map(({ cells, weight }) => ({ noise: octave(cells), weight }));
const data = Buffer.alloc(SIZE * SIZE);
for (let i = 0; i < data.length; i++) {
  const [u, v] = [(i % SIZE) / SIZE, Math.floor(i / SIZE) / SIZE];
  data[i] = Math.round(255 * layers.reduce((sum, { noise, weight }) => sum + weight * noise(u, v), 0.5));
}
const png = PNG.sync.write({ width: SIZE, height: SIZE, data }, { colorType: 0, inputColorType: 0 });
writeFileSync(new URL('noise.png', import.meta.url), png);
