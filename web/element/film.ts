// Frames of a scene's future, on a canvas.
import { make } from '../dom.ts';
import type { FilmReader, Size } from '../types.ts';
import { checkedSize } from './capture.ts';
import type { Presenter } from './presenter.ts';
import { LOST, momentOf, withTwin } from './twin.ts';

export async function film<T>(presenter: Presenter, wanted: Partial<Size>, read: FilmReader<T>): Promise<T> {
  const { figure, pictures } = presenter;
  const [moment, size] = await figure.hold((engine) => [momentOf(engine), checkedSize(engine, wanted)] as const);
  const frame = make('canvas');
  try {
    return await withTwin(presenter, moment, (twin) => {
      twin.resize(size, figure.pixelRatioAt(size), 'export');
      return read((seconds) => {
        twin.core._squall_step(seconds);
        pictures.refresh(twin);
        if (!twin.copyTo(frame, seconds)) throw new Error(LOST);
        return frame;
      });
    });
  } finally {
    // Safari caps the memory of all canvases together, and frees one late unless it is emptied.
    Object.assign(frame, { width: 0, height: 0 });
  }
}
