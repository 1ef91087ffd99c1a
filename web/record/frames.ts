import type { Encoder } from './clip.ts';
import { frameToPng } from './png.ts';
import { Archive } from './zip.ts';

/** A zip of numbered PNGs. */
export function open(): Encoder {
  const archive = new Archive();
  return {
    add: async (frame, index) => archive.add(`frame-${String(index).padStart(4, '0')}.png`, await frameToPng(frame)),
    finish: async () => archive.finish(),
    close() {},
  };
}
