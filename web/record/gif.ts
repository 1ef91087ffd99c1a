import script from 'squall:gif-worker';
import type { Clip, Encoder } from './clip.ts';
import type { GifFrame } from './gif-worker.ts';

const TRAILER = Uint8Array.of(0x3b);

/** Choosing a palette cannot be cut into slices, so a worker does it. One made from a blob runs on any origin. */
export function open({ fps }: Clip): Encoder {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(url);
  const parts: Blob[] = [];
  let encoded: (() => void) | undefined;
  worker.addEventListener('message', ({ data }: MessageEvent<Blob>) => {
    parts.push(data);
    encoded?.();
  });
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => {
      const cause = message || "this page's Content Security Policy needs worker-src blob:";
      reject(new Error(`The GIF encoder stopped: ${cause}`));
    }),
  );
  failed.catch(() => {});
  // A GIF counts in hundredths of a second.
  const timeOf = (index: number): number => 10 * Math.round((100 * index) / fps);

  return {
    add(pixels, index) {
      const frame: GifFrame = { ...pixels, first: index === 0, delay: timeOf(index + 1) - timeOf(index) };
      worker.postMessage(frame, [pixels.data.buffer]);
      return Promise.race([failed, new Promise<void>((resolve) => (encoded = resolve))]);
    },
    finish: async () => new Blob([...parts, TRAILER], { type: 'image/gif' }),
    close() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
