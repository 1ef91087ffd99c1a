// Picture files for tests. Each shows the same four quadrants.
import { PNG } from 'pngjs';

/** Top left, top right, bottom left, bottom right. */
export const QUADRANTS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];
const SIDE = 64;

function pixels(encode) {
  const colorAt = (i) => QUADRANTS[(i >= SIDE ** 2 / 2 ? 2 : 0) + (i % SIDE >= SIDE / 2 ? 1 : 0)];
  return Buffer.from(Array.from({ length: SIDE ** 2 }, (_, i) => encode(colorAt(i))).flat());
}

export function png() {
  return PNG.sync.write({ width: SIDE, height: SIDE, data: pixels((rgb) => [...rgb, 255]) });
}

export function tga(side = SIDE) {
  const header = Buffer.from([
    0,
    0,
    2,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    side & 255,
    side >> 8,
    side & 255,
    side >> 8,
    24,
    32,
  ]);
  return Buffer.concat([header, pixels((rgb) => rgb.toReversed())]);
}

export function hdr() {
  const header = Buffer.from(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${SIDE} +X ${SIDE}\n`);
  return Buffer.concat([header, pixels((rgb) => [...rgb, 128])]);
}

/** Encoded by the browser. `order` rearranges the quadrants. */
export async function encoded(page, type, [width, height] = [SIDE, SIDE], order = [0, 1, 2, 3]) {
  const url = await page.evaluate(
    ([mime, w, h, colors]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: w, height: h });
      const context = canvas.getContext('2d', { willReadFrequently: true });
      for (const [i, color] of colors.entries()) {
        context.fillStyle = `rgb(${color})`;
        context.fillRect(((i % 2) * w) / 2, ((i >> 1) * h) / 2, w / 2, h / 2);
      }
      return canvas.toDataURL(mime);
    },
    [type, width, height, order.map((i) => QUADRANTS[i])],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** As a phone held upright saves it: stored on its side, with EXIF orientation 6. */
export async function sidewaysJpeg(page, size) {
  const jpeg = await encoded(page, 'image/jpeg', size, [1, 3, 0, 2]);
  const exif = Buffer.from(
    ['ffe10022457869660000', '4d4d002a000000080001', '011200030000000100060000', '00000000'].join(''),
    'hex',
  );
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** `mode` is 3 for RGB, 1 for grey and 4 for CMYK. */
export function psd({ mode = 3, depth = 8, rle = false } = {}) {
  const channels = mode;
  const header = Buffer.alloc(40);
  header.write('8BPS');
  for (const [at, value] of Object.entries({ 4: 1, 12: channels, 16: SIDE, 20: SIDE, 22: depth, 24: mode, 38: rle })) {
    header.writeUInt16BE(Number(value), Number(at));
  }
  const planes = Array.from({ length: channels }, (_, i) => pixels((rgb) => Array(depth / 8).fill(rgb[i] ?? 255)));
  if (!rle) return Buffer.concat([header, ...planes]);
  // Each row is one literal run, after a table of the rows' lengths.
  const length = (SIDE * depth) / 8;
  const rows = planes.flatMap((plane) =>
    Array.from({ length: SIDE }, (_, y) => Buffer.from([length - 1, ...plane.subarray(y * length, (y + 1) * length)])),
  );
  return Buffer.concat([header, Buffer.from(rows.flatMap(() => [0, length + 1])), ...rows]);
}

export function gif() {
  // With 7-bit pixels each code is a byte, and a clear code before each row keeps it so.
  const [CLEAR, END] = [128, 129];
  const indices = pixels((rgb) => [QUADRANTS.indexOf(rgb)]);
  const rows = Array.from({ length: SIDE }, (_, y) => [SIDE + 1, CLEAR, ...indices.subarray(y * SIDE, (y + 1) * SIDE)]);
  const size = [SIDE, 0, SIDE, 0];
  const screen = [...Buffer.from('GIF89a'), ...size, 0x81, 0, 0, ...QUADRANTS.flat()];
  return Buffer.from([...screen, 0x2c, 0, 0, 0, 0, ...size, 0, 7, ...rows.flat(), 1, END, 0, 0x3b]);
}
