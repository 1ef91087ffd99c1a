// A worker's side of web/record/encoder.ts.
import type { Pixels } from '../../engine/readback.ts';
import type { Clip } from '../clip.ts';

export interface Job {
  clip: Clip;
  frame: Pixels;
  index: number;
}

/** Answers each frame with its part of the file, or with the cause of a failure as text. */
export function serve(encode: (job: Job) => Blob | Promise<Blob>): void {
  addEventListener('message', async ({ data }: MessageEvent<Job>) => {
    try {
      postMessage(await encode(data));
    } catch (error) {
      postMessage(error instanceof Error ? error.message : String(error));
    }
  });
}
