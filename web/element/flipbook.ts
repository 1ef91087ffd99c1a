import type { Engine } from '../engine/engine.ts';
import type { Flipbook, FlipbookReader } from '../types.ts';

export async function readFlipbook({ core }: Engine, take: FlipbookReader): Promise<Flipbook> {
  if (!core._squall_begin_flipbook()) throw new Error('Only the ocean and the storm have wave maps.');
  const book = core.reply as Flipbook;
  const bytes = 4 * book.pixels ** 2;
  try {
    for (let index = 0; index < book.frames; index++) {
      const start = core._squall_flipbook_frame(index);
      if (!start) throw new Error('Another flipbook of this scene was read at the same time.');
      const map = (i: number): ImageData =>
        new ImageData(
          new Uint8ClampedArray(core.HEAPU8.subarray(start + i * bytes, start + (i + 1) * bytes)),
          book.pixels,
        );
      await take({ displacement: map(0), normal: map(1), foam: map(2) }, index, book);
    }
  } finally {
    core._squall_flipbook_frame(-1);
  }
  return book;
}
