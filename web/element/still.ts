import { make } from '../dom.ts';

/** 58 kB at 16:9, where a full still on a dense screen takes several megabytes. */
const SMALL_SIDE = 160;

/** Scales a still down in place. False if it was small already. */
export function shrink(still: HTMLCanvasElement): boolean {
  const scale = SMALL_SIDE / Math.max(still.width, still.height);
  if (scale >= 1) return false;
  const size = { width: Math.round(still.width * scale) || 1, height: Math.round(still.height * scale) || 1 };
  const copy = make('canvas', size);
  copy.getContext('2d')?.drawImage(still, 0, 0, size.width, size.height);
  Object.assign(still, size).getContext('2d')?.drawImage(copy, 0, 0);
  copy.width = 0;
  return true;
}
