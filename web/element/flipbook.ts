import type { Engine } from '../engine/engine.ts';
import { nextTask } from '../engine/pace.ts';
import type { Flipbook, FlipbookOptions, FlipbookReader, WaveMap } from '../types.ts';

const SIDES = [32, 64, 128, 256, 512];
const MAX_FRAMES = 256;

/** A core holds one flipbook at a time. */
const reading = new WeakSet<object>();

export async function readFlipbook(
  engine: Engine,
  take: FlipbookReader<WaveMap>,
  { pixels = 256, frames = 64, bits = 8 }: FlipbookOptions,
): Promise<Flipbook> {
  if (!SIDES.includes(pixels)) throw new RangeError(`"pixels" must be one of ${SIDES.join(', ')}, not ${pixels}.`);
  if (bits !== 8 && bits !== 16) throw new RangeError(`"bits" must be 8 or 16, not ${bits}.`);
  if (!Number.isInteger(frames) || frames < 1 || frames > MAX_FRAMES) {
    throw new RangeError(`"frames" must be a whole number from 1 to ${MAX_FRAMES}, not ${frames}.`);
  }
  const { core } = engine;
  if (reading.has(core)) throw new Error('Another flipbook of this scene is being read.');
  if (!('fetch' in engine.values())) throw new Error('Only the ocean and the storm have wave maps.');
  core._squall_begin_flipbook(pixels, frames, bits);
  const book = core.reply as Flipbook;
  const bytes = (pixels ** 2 * bits) / 2;
  reading.add(core);
  try {
    for (let index = 0; index < frames; index++) {
      do await nextTask();
      while (!core._squall_approach_flipbook(index));
      await nextTask();
      const start = core._squall_flipbook_frame(index);
      const map = (i: number): WaveMap => {
        const { buffer } = core.HEAPU8.slice(start + i * bytes, start + (i + 1) * bytes);
        if (bits === 8) return new ImageData(new Uint8ClampedArray(buffer), pixels);
        return { width: pixels, height: pixels, data: new Uint16Array(buffer) };
      };
      await take({ displacement: map(0), normal: map(1), foam: map(2) }, index, book);
    }
  } finally {
    reading.delete(core);
    core._squall_flipbook_frame(-1);
  }
  return book;
}
