import { FRAME } from '../engine/abi.ts';
import { KEEPS_LOSING } from '../engine/create.ts';
import type { Engine, Use } from '../engine/engine.ts';
import { type Borrower, NEED, pool } from '../engine/pool.ts';
import { shrink } from './still.ts';
import type { Effect, Param, Size, Values } from '../types.ts';

/** A longer gap between frames is a stall or a hidden tab, not time that the scene should live through. */
const MAX_FRAME_SECONDS = 1;
/** How long a lost context has to come back before it is replaced, and how often that may happen in a minute. */
const RESTORE_WAIT_MS = 1500;
const MAX_REPLACEMENTS = 5;

/** What a figure can say about itself without an engine. */
export interface State {
  values(): Values;
  schema(): Param[];
  effects(): Effect[];
}

export interface FigureEvents {
  /** Unless `afresh`, the clock has been kept. */
  opened(engine: Engine, warnings: string[], afresh: boolean): void;
  /** A frame is about to be drawn. Returns whether to go on asking for frames, even of a scene at rest. */
  drawing(engine: Engine): boolean;
  /** The engine's context is empty, or holds another figure's pictures. */
  prepared(engine: Engine): void;
  attached(engine: Engine): void;
  detached(): void;
  drew(): void;
  changed(): void;
  replaying(progress: number | undefined): void;
  failed(error: unknown): void;
}

/** A scene's life on borrowed engines: its frame loop while it has one, and its still and saved state while it has none. */
export class Figure implements Borrower {
  touched = 0;
  engine: Engine | undefined;

  readonly #events: FigureEvents;
  readonly #still: HTMLCanvasElement;
  #place: number = NEED.gone;
  #size: Size = { width: 640, height: 360 };
  #pixelRatio = 1;
  #link = '';
  #linkIsNew = true;
  /** What has become of the link, as the core saves it. */
  #snapshot = '';
  #announcing = false;
  #saved: State | undefined;
  #pending: ((engine: Engine) => void)[] = [];
  #waiting: { resolve(): void; reject(error: unknown): void }[] = [];
  #holds = 0;
  #showsState = false;
  #replaying = false;
  #failure: unknown;
  #printing = false;
  /** The one whose animation frames it draws in. */
  #window: Window = window;
  #request = 0;
  #lastTime = 0;
  #lossTimer = 0;
  #replacements: number[] = [];

  constructor(still: HTMLCanvasElement, events: FigureEvents) {
    this.#still = still;
    this.#events = events;
  }

  get state(): State | undefined {
    return this.engine ?? this.#saved;
  }

  /** The link that it was last given. */
  get link(): string {
    return this.#link;
  }

  get visible(): boolean {
    return this.#place === NEED.visible;
  }

  get busy(): boolean {
    return (this.#replaying || !this.#showsState) && !this.#failure;
  }

  need(): number {
    if (this.#failure) return NEED.gone;
    return this.#holds > 0 || ((this.#place > NEED.none || this.#printing) && !this.#showsState)
      ? NEED.frame
      : this.#place;
  }

  setPrinting(printing: boolean): void {
    this.#printing = printing;
    this.setPlace(this.#place);
  }

  setWindow(view: Window): void {
    this.#cancelFrame();
    this.#window = view;
  }

  /** One of NEED's gone, none, near and visible. */
  setPlace(place: number): void {
    this.#place = place;
    this.#trimStill();
    pool.update(this);
    this.#schedule();
  }

  setSize(size: Size, pixelRatio: number): void {
    const changed = size.width !== this.#size.width || size.height !== this.#size.height;
    this.#size = size;
    this.#pixelRatio = pixelRatio;
    if (changed) this.#showsState = false;
    pool.update(this);
    // Resizing clears the canvas, so it is redrawn before the browser paints.
    if (this.engine?.resize(size, pixelRatio) && this.#saved) this.#frame(0);
    this.#schedule();
  }

  open(link: string): void {
    this.#link = link;
    this.#linkIsNew = true;
    this.#snapshot = '';
    this.#pending = [];
    if (this.#saved) pool.takeNow(this);
    this.change((engine) => this.#openLink(engine));
  }

  /** The same, but for the same effect the clock and the waves go on, unless the link names a moment. */
  rewrite(link: string): void {
    const before = this.#link;
    const kept = this.ask((engine) => {
      const warnings = engine.rewrite(link, before);
      if (warnings) this.#events.opened(engine, warnings, false);
      return warnings;
    });
    if (!kept) return this.open(link);
    this.#link = link;
    this.change(() => {});
  }

  touch(): void {
    this.touched = performance.now();
    if (this.#place > NEED.none && this.#saved && !this.#failure) pool.takeNow(this);
  }

  /** Runs now if the page has an engine to lend. */
  ask<T>(action: (engine: Engine) => T): T | undefined {
    if (this.#saved && !this.#failure) pool.takeNow(this);
    const { engine } = this;
    try {
      const answer = engine && action(engine);
      // A figure that is out of sight draws no frame, which is where changes are otherwise noticed.
      if (engine && this.#place < NEED.visible) this.#noticeChange(engine);
      return answer;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.fail(error);
      return undefined;
    } finally {
      this.#schedule();
    }
  }

  /** Runs now, or as soon as there is an engine. */
  change(action: (engine: Engine) => void): void {
    this.ask(action);
    if (!this.engine) this.#pending.push(action);
    this.#showsState = false;
    pool.update(this);
    this.#schedule();
  }

  /** Holds an engine for as long as `action` runs, even off screen. */
  async hold<T>(action: (engine: Engine) => T | Promise<T>): Promise<T> {
    if (this.#failure) throw this.#failure;
    this.#holds++;
    pool.update(this);
    try {
      let { engine } = this;
      while (!engine || engine.lost || !this.#draws(engine)) {
        await new Promise<void>((resolve, reject) => this.#waiting.push({ resolve, reject }));
        ({ engine } = this);
      }
      return await action(engine);
    } finally {
      this.#holds--;
      pool.update(this);
      this.#schedule();
    }
  }

  /** Draws without waiting for an animation frame, which a hidden tab never gets. */
  async drawNow(): Promise<void> {
    while (this.#frame(0) & FRAME.replaying) await new Promise((resume) => setTimeout(resume));
    if (this.#failure) throw this.#failure;
  }

  /** The ratio at which a picture of that size has lines as thick, for its height, as the figure's. */
  pixelRatioAt(size: Size): number {
    return (this.#pixelRatio * size.height) / this.#size.height;
  }

  /** Runs `action` with the canvas at another size, and puts it back. */
  atSize<T>(engine: Engine, size: Size, action: () => T, use: Use = 'export'): T {
    try {
      engine.resize(size, this.pixelRatioAt(size), use);
      this.#events.drawing(engine);
      return action();
    } finally {
      engine.resize(this.#size, this.#pixelRatio);
    }
  }

  retry(): void {
    this.#failure = undefined;
    this.#showsState = false;
    pool.update(this);
  }

  attach(engine: Engine): void {
    this.engine = engine;
    this.#showsState = false;
    engine.onContext = () => (engine.lost ? this.#lost() : this.#prepare(engine));
    this.ask(() => {
      engine.resize(this.#size, this.#pixelRatio);
      if (this.#linkIsNew) this.#openLink(engine);
      else this.#resume(engine);
      for (const action of this.#pending.splice(0)) action(engine);
      this.#prepare(engine);
      this.#save(engine);
      this.#events.attached(engine);
    });
  }

  detach(): void {
    const { engine } = this;
    if (!engine) return;
    try {
      this.#noticeChange(engine);
      this.#snapshot = engine.save(true);
      this.#save(engine);
      const drew = this.#place > NEED.gone && engine.copyTo(this.#still);
      this.#showsState = drew;
      this.#release();
      this.#trimStill();
      if (drew) this.#events.drew();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    this.#failure = crashed ? new Error(`Squall stopped: ${error.message}`, { cause: error }) : error;
    if (!crashed && this.engine) this.#snapshot = this.engine.save(true);
    this.#release();
    pool.discard(this);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    this.#events.failed(this.#failure);
  }

  #prepare(engine: Engine): void {
    clearTimeout(this.#lossTimer);
    this.#events.prepared(engine);
    for (const { resolve } of this.#waiting.splice(0)) resolve();
    this.#schedule();
  }

  #lost(): void {
    this.#showsState = false;
    this.#events.detached();
    clearTimeout(this.#lossTimer);
    this.#lossTimer = setTimeout(() => {
      const now = performance.now();
      this.#replacements = [...this.#replacements.filter((time) => time > now - 60_000), now];
      if (this.#replacements.length > MAX_REPLACEMENTS) {
        this.fail(new Error(KEEPS_LOSING));
        return;
      }
      this.detach();
      pool.discard(this);
    }, RESTORE_WAIT_MS);
  }

  /** When the engine cannot draw this effect, it sends for one that can. The last frame stays up meanwhile. */
  #draws(engine: Engine): boolean {
    if (engine.canDraw) return true;
    this.#noticeChange(engine);
    pool.need('figure').catch((error: unknown) => this.engine === engine && !engine.canDraw && this.fail(error));
    return false;
  }

  #openLink(engine: Engine): void {
    if (!this.#linkIsNew) return;
    this.#linkIsNew = false;
    this.#events.opened(engine, engine.open(this.#link), true);
  }

  #resume(engine: Engine): void {
    engine.open(this.#link);
    if (!this.#snapshot) return;
    engine.load(this.#snapshot);
    engine.core._squall_notice_change(); // To the page, nothing has changed.
  }

  #noticeChange(engine: Engine): void {
    if (!engine.core._squall_notice_change() || this.#announcing) return;
    this.#showsState = false;
    this.#announcing = true;
    // Listeners may call back in, so they run once the engine's own call is over.
    queueMicrotask(() => {
      this.#announcing = false;
      this.#events.changed();
    });
  }

  /** Far from the viewport only a small still is kept. It is drawn anew on the way back. */
  #trimStill(): void {
    if (this.#place <= NEED.none && !this.#printing && shrink(this.#still)) this.#showsState = false;
  }

  #save(engine: Engine): void {
    const [values, schema, effects] = [engine.values(), engine.schema(), engine.effects()];
    this.#saved = {
      values: () => structuredClone(values),
      schema: () => structuredClone(schema),
      effects: () => structuredClone(effects),
    };
  }

  #cancelFrame(): void {
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #release(): void {
    this.#cancelFrame();
    this.#replaying = false;
    if (this.engine) this.engine.onContext = undefined;
    clearTimeout(this.#lossTimer);
    this.engine?.canvas.remove();
    this.engine = undefined;
    this.#events.detached();
  }

  #schedule(since = performance.now()): void {
    if (this.#request || !this.engine || (this.#place < NEED.visible && this.need() < NEED.frame)) return;
    this.#lastTime = since;
    // Each window has its own zero of time.
    const zero = this.#window.performance.timeOrigin - performance.timeOrigin;
    this.#request = this.#window.requestAnimationFrame((stamp) => {
      const time = stamp + zero;
      this.#request = 0;
      const seconds = this.#place < NEED.visible ? 0 : Math.max(0, time - this.#lastTime) / 1000;
      if (this.#place < NEED.visible && this.need() < NEED.frame) return;
      if (this.#frame(Math.min(seconds, MAX_FRAME_SECONDS), time) & FRAME.wantsFrame) this.#schedule(time);
      this.#lastTime = time;
    });
  }

  #frame(seconds: number, now = 0): number {
    const { engine } = this;
    if (!engine || engine.lost || !this.#draws(engine)) return 0;
    let flags = 0;
    try {
      flags = (this.#events.drawing(engine) ? FRAME.wantsFrame : 0) | engine.frame(now, seconds);
      if (flags & FRAME.failed && !engine.lost) throw new Error(engine.failure());
    } catch (error) {
      this.fail(error);
      return 0;
    }
    this.#replaying = Boolean(flags & FRAME.replaying);
    this.#events.replaying(this.#replaying ? engine.core._squall_progress() : undefined);
    if (flags & FRAME.changed) {
      this.#snapshot = engine.save(false); // What a retry opens after a crash.
      this.#events.changed();
    }
    if (!(flags & (FRAME.replaying | FRAME.failed)) && !this.#showsState) {
      this.#showsState = true;
      pool.update(this);
      this.#events.drew();
    }
    return flags;
  }
}
