// Frames of a scene's future. They are drawn by a twin on an engine of its own, so the scene itself never changes.
import { make } from '../dom.ts';
import { pool } from '../engine/pool.ts';
import type { FilmReader, Size } from '../types.ts';
import { checkedSize } from './capture.ts';
import type { Figure } from './figure.ts';
import type { Pictures } from './pictures.ts';

export async function film<T>(
  figure: Figure,
  pictures: Pictures,
  wanted: Partial<Size>,
  read: FilmReader<T>,
): Promise<T> {
  const { snapshot, size, screen, quality } = await figure.hold((engine) => ({
    snapshot: engine.save(true),
    size: checkedSize(engine, wanted),
    screen: { width: engine.canvas.width, height: engine.canvas.height },
    quality: engine.values().quality,
  }));
  const twin = await pool.createPrivate();
  const frame = make('canvas');
  try {
    twin.resize(screen, 1);
    twin.load(snapshot);
    // No frame rate has to be held, so auto is the best.
    twin.set({ paused: true, quality: quality === 'auto' ? 'high' : quality });
    pictures.upload(twin);
    twin.resize(size, figure.pixelRatioAt(size), true);
    return await read((seconds) => {
      twin.core._squall_step(seconds);
      pictures.refresh(twin);
      if (!twin.copyTo(frame, seconds)) throw new Error('The browser took the WebGL context away.');
      return frame;
    });
  } finally {
    // Safari caps the memory of all canvases together, and frees one late unless it is emptied.
    Object.assign(frame, { width: 0, height: 0 });
    twin.destroy();
  }
}
