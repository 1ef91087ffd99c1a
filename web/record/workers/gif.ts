// Answers each frame with its part of a GIF.
import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import { type Job, serve } from './serve.ts';

/** The span of the dither: applyPalette() tells colours apart in steps of 8. */
const DITHER = 9;
/** Fainter than this, a dithered glow would be stray dots. */
const LEAST_ALPHA = 12;
const PALETTE_SAMPLES = 60_000;
const TRAILER = Uint8Array.of(0x3b);

/** Interleaved gradient noise (Jimenez, 2014). It stays put, so still parts of a clip do not crawl. */
function noiseFor(width: number, height: number): Float32Array {
  const values = new Float32Array(width * height);
  for (let i = 0; i < values.length; i++) {
    values[i] = (52.9829189 * ((0.06711056 * (i % width) + 0.00583715 * Math.floor(i / width)) % 1)) % 1;
  }
  return values;
}

/** Makes each pixel opaque or all zero, which is all that a GIF can hold. Returns how many are opaque. */
function cutAlpha(data: Uint8ClampedArray, noise: Float32Array): number {
  let shown = noise.length;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3]!;
    if (alpha === 255) continue;
    const kept = alpha > Math.max(LEAST_ALPHA, 255 * noise[i >> 2]!);
    for (let channel = i; channel < i + 4; channel++) data[channel] = kept ? (data[channel]! * 255) / alpha : 0;
    if (!kept) shown--;
  }
  return shown;
}

function paletteOf(words: Uint32Array, shown: number): number[][] {
  const stride = Math.ceil(shown / PALETTE_SAMPLES) | 1;
  const sample = new Uint32Array(Math.ceil(shown / stride) || 1);
  for (let i = 0, seen = 0; i < words.length; i++) {
    if (words[i] !== 0 && seen++ % stride === 0) sample[(seen - 1) / stride] = words[i]!;
  }
  return quantize(new Uint8Array(sample.buffer), 255);
}

function dither(data: Uint8ClampedArray, noise: Float32Array): void {
  for (let i = 0; i < data.length; i += 4) {
    const shift = Math.round(DITHER * (noise[i >> 2]! - 0.5));
    for (let channel = i; channel < i + 3; channel++) data[channel] = data[channel]! + shift;
  }
}

let clipNoise: Float32Array | undefined;

function encode({ clip: { fps, frames }, frame: { width, height, data: bytes }, index }: Job): Blob {
  const data = new Uint8ClampedArray(bytes.buffer);
  const noise = (clipNoise ??= noiseFor(width, height));
  const shown = cutAlpha(data, noise);
  const palette = paletteOf(new Uint32Array(bytes.buffer), shown);
  dither(data, noise);
  const indices = applyPalette(data, palette);
  for (let i = 0; i < indices.length; i++) if (data[4 * i + 3] === 0) indices[i] = palette.length;

  // A GIF counts in hundredths of a second.
  const timeOf = (frame: number): number => 10 * Math.round((100 * frame) / fps);
  const gif = GIFEncoder({ auto: false });
  if (index === 0) gif.writeHeader();
  // Each frame is cleared before the next, which may be transparent where it was not.
  gif.writeFrame(indices, width, height, {
    palette: [...palette, [0, 0, 0]],
    transparent: shown < indices.length,
    transparentIndex: palette.length,
    dispose: 2,
    first: index === 0,
    delay: timeOf(index + 1) - timeOf(index),
  });
  return new Blob([gif.bytesView(), ...(index === frames - 1 ? [TRAILER] : [])]);
}

serve(encode);
