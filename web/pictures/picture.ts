import { make } from '../dom.ts';
import { FITS } from '../engine/abi.ts';
import type { Engine } from '../engine/engine.ts';
import type { Size } from '../types.ts';

export type Live = HTMLVideoElement | HTMLCanvasElement;

export const NOT_SHARED =
  'it comes from another site that does not allow this one to read it (CORS), or it lacks the crossorigin attribute.';

export const isVideo = (source: object): source is HTMLVideoElement => 'videoWidth' in source;

/** Zero while it has no frame. */
export function sizeOf(live: Live): Size {
  if (!isVideo(live)) return { width: live.width, height: live.height };
  return { width: live.readyState >= live.HAVE_CURRENT_DATA ? live.videoWidth : 0, height: live.videoHeight };
}

/** The same shape with its longer side at `side`. */
export function scaledTo({ width, height }: Size, side: number): Size {
  const scale = side / Math.max(width, height);
  return { width: Math.ceil(width * scale - 1e-6), height: Math.ceil(height * scale - 1e-6) };
}

/** A user's picture, and the video or canvas that it follows. */
export class Picture {
  readonly still: HTMLCanvasElement;
  /** In CSS pixels. */
  #natural: Size;
  #live: Live | undefined;
  readonly #longest: number;
  readonly #latest = make('canvas');
  /** The video's time at the frame that the engine has. */
  #shown: number | undefined;

  /** `longest` limits the sides of live frames. */
  constructor(still: HTMLCanvasElement, natural: Size, longest: number, live?: Live) {
    this.still = still;
    this.#natural = natural;
    this.#longest = longest;
    this.#live = live;
  }

  get plays(): boolean {
    return this.#live !== undefined && isVideo(this.#live);
  }

  forgetFrame(): void {
    this.#shown = undefined;
  }

  /** Tells the engine where it lies in `box`. */
  frame({ core }: Engine, box: HTMLElement): void {
    const style = getComputedStyle(box);
    const height = Number.parseFloat(style.height) || this.#natural.height;
    // A computed position is two lengths, each "50%", "10px" or "calc(100% - 10px)".
    const lengths = style.objectPosition.replaceAll('- ', '-').match(/calc\(.*?\)|\S+/g) ?? ['50%', '50%'];
    const [[x = 0, y = 0], [right = 0, down = 0]] = [/[-\d.e]+(?=%)/, /[-\d.e]+(?=px)/].map((unit) =>
      lengths.map((length) => Number(unit.exec(length)?.[0] ?? 0)),
    ) as [number[], number[]];
    const fit = Math.max(0, FITS.indexOf(style.objectFit));
    core._squall_frame_picture(fit, this.#natural.height / height, x / 100, y / 100, right / height, down / height);
  }

  /** Gives the engine the source's latest frame. Returns whether its size has changed. */
  refresh(engine: Engine, warn: (message: string) => void): boolean {
    const live = this.#live;
    if (!live) return false;
    const natural = sizeOf(live);
    const time = isVideo(live) ? live.currentTime : Number.NaN;
    if (time === this.#shown || natural.width * natural.height === 0 || (isVideo(live) && live.seeking)) return false;
    this.#shown = time;
    const { width, height } = scaledTo(natural, Math.min(this.#longest, Math.max(natural.width, natural.height)));
    const latest = this.#latest;
    if (latest.width !== width || latest.height !== height) Object.assign(latest, { width, height });
    const context = latest.getContext('2d');
    context?.clearRect(0, 0, width, height);
    context?.drawImage(live, 0, 0, width, height);
    try {
      engine.setPicture('image', latest);
    } catch (error) {
      if ((error as Error).name !== 'SecurityError') throw error;
      this.#live = undefined;
      engine.setPicture('image', this.still);
      warn(`The picture is no longer live: ${NOT_SHARED}`);
      return false;
    }
    const resized = natural.height !== this.#natural.height;
    this.#natural = natural;
    return resized;
  }
}
