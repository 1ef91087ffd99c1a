import { SLOTS, type Slot } from '../engine/abi.ts';
import type { Engine } from '../engine/engine.ts';
import type { Figure } from './figure.ts';

/** A figure's own pictures. They are kept on the page's side, so they outlast any engine or context. */
export class Pictures {
  readonly #figure: Figure;
  readonly #kept: Partial<Record<Slot, HTMLCanvasElement | undefined>> = {};
  readonly #asked = { image: 0, noise: 0 };
  readonly #shown = { image: 0, noise: 0 };
  #settled: Promise<unknown> | undefined;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  /** Settles when every picture asked for so far is drawn or refused. Undefined if none ever was. */
  get settled(): Promise<unknown> | undefined {
    return this.#settled;
  }

  set(slot: Slot, source: Blob | string | URL | null): Promise<void> {
    const loading = this.#load(slot, source);
    this.#settled = Promise.allSettled([this.#settled, loading]).then(() => true);
    return loading;
  }

  async #load(slot: Slot, source: Blob | string | URL | null): Promise<void> {
    const turn = ++this.#asked[slot];
    const figure = this.#figure;
    const { readPicture } = await import('../pictures/read.ts');
    const picture = source === null ? undefined : await readPicture(source, (use) => figure.hold(use));
    // A slow picture must not replace one that was asked for after it.
    if (turn < this.#shown[slot]) return;
    this.#shown[slot] = turn;
    this.#kept[slot] = picture;
    figure.change((engine) => engine.setPicture(slot, picture));
    await figure.hold(() => figure.drawNow());
  }

  upload(engine: Engine): void {
    for (const slot of SLOTS) engine.setPicture(slot, this.#kept[slot]);
  }
}
