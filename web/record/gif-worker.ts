// Answers each frame with its part of a GIF.
import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import type { Pixels } from '../engine/readback.ts';

export interface GifFrame extends Pixels {
  first: boolean;
  /** Milliseconds. */
  delay: number;
}

/** The span of the dither: applyPalette() tells colours apart in steps of 8. */
const DITHER = 9;
/** Fainter than this, a dithered glow would be stray dots. */
const LEAST_ALPHA = 12;
const PALETTE_SAMPLES = 60_000;

/** Interleaved gradient noise (Jimenez, 2014). It stays put, so still parts of a clip do not crawl. */
const noise = (x: number, y: number): number => (52.9829189 * ((0.06711056 * x + 0.00583715 * y) % 1)) % 1;

/** Makes each pixel opaque or all zero, which is all that a GIF can hold. */
function cutAlpha(data: Uint8ClampedArray, width: number): void {
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3]!;
    if (alpha === 255) continue;
    const kept = alpha > Math.max(LEAST_ALPHA, 255 * noise((i / 4) % width, Math.floor(i / 4 / width)));
    for (let channel = i; channel < i + 4; channel++) data[channel] = kept ? (data[channel]! * 255) / alpha : 0;
  }
}

function encode({ width, height, data: bytes, first, delay }: GifFrame): Blob {
  const data = new Uint8ClampedArray(bytes.buffer);
  const words = new Uint32Array(bytes.buffer);
  cutAlpha(data, width);
  const shown = words.filter((word) => word !== 0);
  const stride = Math.ceil(shown.length / PALETTE_SAMPLES) | 1;
  const sample = shown.length > 0 ? shown.filter((_, i) => i % stride === 0) : new Uint32Array(1);
  const palette = quantize(new Uint8Array(sample.buffer), 255);
  for (let i = 0; i < data.length; i += 4) {
    const shift = DITHER * (noise((i / 4) % width, Math.floor(i / 4 / width)) - 0.5);
    for (let channel = i; channel < i + 3; channel++) data[channel] = data[channel]! + shift;
  }
  const indices = applyPalette(data, palette).map((index, i) => (data[4 * i + 3] ? index : palette.length));

  const gif = GIFEncoder({ auto: false });
  if (first) gif.writeHeader();
  // Each frame is cleared before the next, which may be transparent where it was not.
  gif.writeFrame(indices, width, height, {
    palette: [...palette, [0, 0, 0]],
    transparent: shown.length < words.length,
    transparentIndex: palette.length,
    dispose: 2,
    first,
    delay,
  });
  return new Blob([gif.bytesView()]);
}

addEventListener('message', ({ data }: MessageEvent<GifFrame>) => postMessage(encode(data)));
