import { SLOTS, type Slot } from '../engine/abi.ts';
import type { Engine } from '../engine/engine.ts';
import type { Picture } from '../pictures/picture.ts';
import type { PictureSource } from '../types.ts';
import type { Figure } from './figure.ts';

/** A figure's own pictures. They are kept on the page's side, so they outlast any engine or context. */
export class Pictures {
  readonly #figure: Figure;
  readonly #box: HTMLElement;
  readonly #warn: (message: string) => void;
  readonly #kept: Partial<Record<Slot, Picture | undefined>> = {};
  readonly #asked = { image: 0, noise: 0 };
  readonly #shown = { image: 0, noise: 0 };
  #settled: Promise<unknown> | undefined;

  /** The picture is framed as the `object-fit` and `object-position` of `box` say. */
  constructor(figure: Figure, box: HTMLElement, warn: (message: string) => void) {
    this.#figure = figure;
    this.#box = box;
    this.#warn = warn;
  }

  /** Settles when every picture asked for so far is drawn or refused. Undefined if none ever was. */
  get settled(): Promise<unknown> | undefined {
    return this.#settled;
  }

  set(slot: Slot, source: PictureSource | null): Promise<void> {
    const loading = this.#load(slot, source);
    this.#settled = Promise.allSettled([this.#settled, loading]).then(() => true);
    return loading;
  }

  async #load(slot: Slot, source: PictureSource | null): Promise<void> {
    const turn = ++this.#asked[slot];
    const figure = this.#figure;
    const { readPicture } = await import('../pictures/read.ts');
    const picture = source === null ? undefined : await readPicture(source, slot, (use) => figure.hold(use));
    // A slow picture must not replace one that was asked for after it.
    if (turn < this.#shown[slot]) return;
    this.#shown[slot] = turn;
    this.#kept[slot] = picture;
    figure.change((engine) => this.#upload(engine, slot));
    await figure.hold(() => figure.drawNow());
  }

  upload(engine: Engine): void {
    for (const slot of SLOTS) this.#upload(engine, slot);
  }

  /** Call when the box's size or style has changed. */
  reframe(engine: Engine): void {
    this.#kept.image?.frame(engine, this.#box);
  }

  /** Takes a live picture's latest frame. Returns whether it can change while the scene is paused. */
  refresh(engine: Engine): boolean {
    const picture = this.#kept.image;
    if (picture?.refresh(engine, this.#warn)) this.reframe(engine);
    return Boolean(picture?.plays);
  }

  #upload(engine: Engine, slot: Slot): void {
    const picture = this.#kept[slot];
    engine.setPicture(slot, picture?.still);
    picture?.forgetFrame();
    this.reframe(engine);
  }
}
