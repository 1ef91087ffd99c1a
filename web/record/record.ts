// Steps a copy of the scene and encodes each frame, so a clip is smooth however slowly the device draws.
import { checkedSize } from '../element/capture.ts';
import type { Presenter } from '../element/presenter.ts';
import { LOST, type Moment, momentOf, warmUp, withTwin } from '../element/twin.ts';
import type { Engine } from '../engine/engine.ts';
import { breathe, inSlices } from '../engine/pace.ts';
import type { Pixels } from '../engine/readback.ts';
import type { Recording } from '../types.ts';
import { type Clip, planClip } from './clip.ts';
import { Encoder } from './encoder.ts';

/** A loop's end dissolves into the frames that lead up to its start, for this long at most. */
const DISSOLVE_SECONDS = 1;

/** One copy of the scene, which gives its frames in order. */
class Take {
  readonly #presenter: Presenter;
  readonly #twin: Engine;
  readonly #clip: Clip;
  #index = 0;

  constructor(presenter: Presenter, twin: Engine, clip: Clip) {
    this.#presenter = presenter;
    this.#twin = twin;
    this.#clip = clip;
    twin.resize(clip, presenter.figure.pixelRatioAt(clip), 'offscreen');
  }

  /** Goes on by a frame, and returns the seconds that took. */
  async step(): Promise<number> {
    await breathe();
    // Whole milliseconds, to which a paused clock keeps, that add up without drift.
    const timeOf = (index: number): number => Math.round((Math.max(index, 0) * 1000) / this.#clip.fps) / 1000;
    const seconds = timeOf(this.#index) - timeOf(this.#index++ - 1);
    this.#twin.core._squall_step(seconds);
    return seconds;
  }

  async next(): Promise<Pixels> {
    const seconds = await this.step();
    await breathe();
    this.#presenter.pictures.refresh(this.#twin);
    const frame = await this.#twin.read(this.#clip, seconds);
    if (!frame) throw new Error(LOST);
    return frame;
  }
}

/** Mixes `share` of `other` into `frame`. */
function dissolve({ data }: Pixels, other: Pixels, share: number): Promise<void> {
  const eased = share * share * (3 - 2 * share);
  return inSlices(data.length, 1, (from, to) => {
    for (let i = from; i < to; i++) data[i] = data[i]! + eased * (other.data[i]! - data[i]!) + 0.5;
  });
}

async function shoot(presenter: Presenter, moment: Moment, clip: Clip, encoder: Encoder, options: Recording) {
  const { signal, onProgress } = options;
  const overlap = clip.loop ? Math.min(Math.round(DISSOLVE_SECONDS * clip.fps), clip.frames >> 1) : 0;
  // Both takes of a loop set out from one time, so the second's next frame would be the first's first.
  const withTake = (use: (take: Take) => Promise<void>): Promise<void> =>
    withTwin(presenter, moment, async (twin) => {
      // A new shape would finish the replay all at once.
      await warmUp(twin, signal);
      const take = new Take(presenter, twin, clip);
      if (overlap > 0) {
        twin.core._squall_seek(Math.max(0, moment.values.t - overlap / clip.fps));
        await warmUp(twin, signal);
      }
      await use(take);
    });
  let index = 0;
  const add = async (frame: Pixels): Promise<void> => {
    signal?.throwIfAborted();
    await encoder.add(frame);
    onProgress?.(++index / clip.frames);
  };

  await withTake(async (main) => {
    for (let i = 0; i < overlap; i++) await main.step();
    for (let i = overlap; i < clip.frames; i++) await add(await main.next());
    if (overlap === 0) return;
    await withTake(async (lead) => {
      for (let i = 1; i <= overlap; i++) {
        const frame = await main.next();
        await dissolve(frame, await lead.next(), i / (overlap + 1));
        await add(frame);
      }
    });
  });
}

export async function record(presenter: Presenter, options: Recording): Promise<Blob> {
  options.signal?.throwIfAborted();
  // What can be refused does not wait for the scene to load.
  planClip(options, { width: options.width ?? 1, height: options.height ?? 1 });
  const [moment, clip] = await presenter.figure.hold(
    (engine) => [momentOf(engine), planClip(options, checkedSize(engine, options))] as const,
  );
  const encoder = new Encoder(clip, options.signal);
  try {
    await shoot(presenter, moment, clip, encoder, options);
    const file = await encoder.finish();
    options.signal?.throwIfAborted();
    return file;
  } finally {
    encoder.close();
  }
}
