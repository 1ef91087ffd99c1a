// What a recording is asked to be, and the limits on that.
import type { Recording, Size } from '../types.ts';

export interface Clip extends Size {
  format: NonNullable<Recording['format']>;
  frames: number;
  fps: number;
  loop: boolean;
}

const MAX_SECONDS = 60;
const MAX_FPS = 60;

/** Pixels in a frame and in the whole clip, which keep a file under about 2 GB. Browsers slow a GIF of over 50 fps. */
const LIMITS = {
  mp4: { frame: 4096 * 4096, clip: 3e10, fps: MAX_FPS },
  webm: { frame: 4096 * 4096, clip: 3e10, fps: MAX_FPS },
  gif: { frame: 1920 * 1080, clip: 7e8, fps: 50 },
  png: { frame: 4096 * 4096, clip: 1.25e9, fps: MAX_FPS },
};

function requireWithin(name: string, value: unknown, most: number): void {
  if (typeof value === 'number' && value > 0 && value <= most) return;
  throw new RangeError(`"${name}" must be a number above 0 and up to the limit of ${most}, not ${String(value)}.`);
}

/** Throws, naming the cause, unless the request can be met at that size. */
export function planClip({ format = 'mp4', seconds = 5, fps = 30, loop = false }: Recording, size: Size): Clip {
  if (!Object.hasOwn(LIMITS, format)) {
    throw new RangeError(`There is no format "${format}". There are: ${Object.keys(LIMITS).join(', ')}.`);
  }
  requireWithin('seconds', seconds, MAX_SECONDS);
  requireWithin('fps', fps, MAX_FPS);
  const limit = LIMITS[format];
  const rate = Math.min(Math.max(fps, 1), limit.fps);
  const frames = Math.max(1, Math.round(seconds * rate));
  // 4:2:0 video needs even sides.
  const side = (length: number): number => (/mp4|webm/.test(format) ? Math.max(2, length - (length % 2)) : length);
  const [width, height] = [side(size.width), side(size.height)];
  const what = `${width} × ${height} as ${format.toUpperCase()}`;
  if (width * height > limit.frame) {
    throw new RangeError(`${what} is past the limit of ${(limit.frame / 1e6).toFixed(1)} million pixels a frame.`);
  }
  const most = Math.floor(limit.clip / (width * height));
  if (frames > most) throw new RangeError(`${frames} frames of ${what} are past the limit of ${most} at that size.`);
  return { format, frames, fps: rate, loop: Boolean(loop), width, height };
}
