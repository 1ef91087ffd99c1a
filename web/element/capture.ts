// Frames drawn at another size than the figure's: copies, and timings.
import { make } from '../dom.ts';
import type { Engine } from '../engine/engine.ts';
import type { Size } from '../types.ts';
import type { Figure } from './figure.ts';

export function checkedSize(engine: Engine, { width, height }: Partial<Size>): Size {
  const { canvas } = engine;
  const aspect = canvas.width / canvas.height;
  const size = {
    width: Math.round(width ?? (height === undefined ? canvas.width : Math.max(1, height * aspect))),
    height: Math.round(height ?? (width === undefined ? canvas.height : Math.max(1, width / aspect))),
  };
  if (size.width >= 1 && size.height >= 1 && engine.fit(size) === 1) return size;
  const limit = `1 to ${engine.maxSide} pixels a side, and 4096 × 4096 in all`;
  throw new RangeError(`${size.width} × ${size.height} is outside this device's limit of ${limit}.`);
}

export async function copyFrame(figure: Figure, wanted: Partial<Size>): Promise<HTMLCanvasElement> {
  const canvas = make('canvas');
  const copied = await figure.hold((engine) =>
    figure.atSize(engine, checkedSize(engine, wanted), () => engine.copyTo(canvas)),
  );
  return copied ? canvas : copyFrame(figure, wanted);
}

export async function toPng(figure: Figure, wanted: Partial<Size>): Promise<Blob> {
  const frame = await figure.hold((engine) => {
    const size = checkedSize(engine, wanted);
    return figure.atSize(engine, size, () => engine.read(size), 'offscreen');
  });
  return frame ? (await import('../record/png.ts')).frameToPng(frame) : toPng(figure, wanted);
}

/** The median of up to 60 frames, in runs short enough to let the page breathe. */
export function timeFrames(figure: Figure, wanted: Size): Promise<number> {
  return figure.hold(async (engine) => {
    const size = checkedSize(engine, wanted);
    const times: number[] = [];
    engine.tap(0.5, 0.6);
    for (const start = performance.now(); times.length < 5 || (times.length < 60 && performance.now() - start < 700);) {
      await new Promise((resume) => setTimeout(resume));
      figure.atSize(engine, size, () => times.push(engine.timeFrame(), engine.timeFrame(), engine.timeFrame()));
    }
    return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
  });
}
