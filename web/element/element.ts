import { causeOf } from '../dom.ts';
import type { Engine } from '../engine/engine.ts';
import { type InputHost, bindInput, bindWheel } from '../engine/input.ts';
import { NEED, pool } from '../engine/pool.ts';
import type { Bolt, Effect, Flipbook, FlipbookReader, Measurement, Param, Settings, Size, Values } from '../types.ts';
import { copyFrame, timeFrames, toPng } from './capture.ts';
import { Figure } from './figure.ts';
import { Pictures } from './pictures.ts';
import { View } from './view.ts';
import { watchPlace, watchSize } from './viewport.ts';

const MAX_LINK = 1900;
/** Calls to set() with the same keys within this time are one undo step. */
const GESTURE_MS = 600;

// Node has no HTMLElement, and importing the package there must not throw.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

function requireFinite(method: string, ...numbers: number[]): void {
  if (!numbers.every((number) => Number.isFinite(number))) throw new TypeError(`${method}() takes finite numbers.`);
}

/**
 * `<squall-scene>`: one live scene.
 *
 * @attr params - A link, or its key list.
 * @attr alt - What the figure shows, for those who cannot see it. Empty for decoration.
 * @attr poster - A picture to show until the first frame.
 * @attr loading - `lazy` waits until the figure nears the viewport; `eager` does not.
 * @attr controls - Keys that get an HTML control under the figure.
 * @attr image - The URL of a picture to put under the water.
 * @attr backdrop - Draws behind the element's children.
 * @attr playground - The playground's URL, when it is not beside squall.js.
 * @attr overlay - For a page that is only this scene: takes the wheel and touch, and shows the tuning panel unless `closed`.
 * @fires load - The first frame is drawn.
 * @fires change - A value changed.
 * @fires warning - A link, `set` or picture had faults; `detail` lists them.
 * @fires error - The scene cannot run; `message` says why.
 * @csspart picture - The scene itself.
 * @csspart button - The pause button and the link to the playground, also named `pause` and `open`.
 * @csspart controls - The block of controls.
 * @csspart control - One row, which holds `label`, `slider`, `field`, `checkbox`, `select`, `color` and `reset`.
 * @cssprop --squall-accent - The colour of sliders and checkboxes.
 */
export class SquallScene extends Base {
  static readonly observedAttributes: string[] = [
    'params',
    'alt',
    'poster',
    'loading',
    'controls',
    'image',
    'overlay',
    'backdrop',
  ];

  /** The playground's URL for figures without a `playground` attribute. */
  static playground: string | undefined;

  // Each mirrors its attribute.
  declare params: string;
  declare alt: string;
  declare poster: string;
  declare loading: string;
  declare controls: string;
  declare image: string;

  readonly #view = new View(this);
  readonly #figure: Figure = new Figure(this.#view.still, {
    opened: (engine, warnings) => this.#opened(engine, warnings),
    prepared: (engine) => this.#pictures.upload(engine),
    attached: (engine) => void this.#showOverlay(engine),
    detached: () => this.#view.showFrame(undefined),
    drew: () => this.#drew(),
    changed: () => this.#changed(),
    replaying: (progress) => this.#view.showProgress(progress),
    failed: (error) => this.#failed(error),
  });
  readonly #pictures: Pictures = new Pictures(this.#figure);
  readonly #input: InputHost = {
    act: (action) => {
      this.#figure.touch();
      this.#figure.ask(action);
    },
    mode: () => (this.hasAttribute('backdrop') ? 'backdrop' : this.hasAttribute('overlay') ? 'playground' : 'figure'),
  };
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  #ready = this.#promiseReady();
  #connection: AbortController | undefined;
  #warnings: readonly string[] = [];
  #stilled = false;
  #hadUi: boolean | undefined;
  #removeControls: (() => void) | undefined;
  #lastSet = { keys: '', time: 0 };

  constructor() {
    super();
    const view = this.#view;
    bindInput(this, view.picture, this.#input);
    view.picture.addEventListener('focus', () => this.#figure.touch());
    view.pause.addEventListener('click', () => this.set({ paused: !this.get().paused }));
    for (const type of ['pointerdown', 'focus', 'click']) {
      view.open.addEventListener(type, () => (view.open.href = this.link()));
    }
    view.retry.addEventListener('click', () => {
      this.#ready = this.#promiseReady();
      view.showFailure(undefined);
      this.#figure.retry();
      this.#loadIfEager();
    });
    view.describe(null, false);
  }

  /** Resolves when the first frame is drawn, or rejects with the reason that it cannot be. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** True until the latest change is drawn. Asking for the moment meanwhile, as `link()` does, finishes any replay at once. */
  get busy(): boolean {
    return this.#figure.busy;
  }

  /** What was wrong with the last link or `set`. */
  get warnings(): string[] {
    return [...this.#warnings];
  }

  /** The current effect's parameters. Empty before `ready`. */
  schema(): Param[] {
    return this.#figure.state?.schema() ?? [];
  }

  /** Every effect, with its presets. Empty before `ready`. */
  effects(): Effect[] {
    return this.#figure.state?.effects() ?? [];
  }

  /** All current values by key. Empty before `ready`. */
  get(): Values {
    return this.#figure.state?.values() ?? ({} as Values);
  }

  /** Changes some values; `fx` and `preset` apply first. Faults go to `warnings`. */
  set(values: Settings | Values): void {
    if (typeof values !== 'object' || values === null) throw new TypeError('set() takes an object of values.');
    const copy = { ...values };
    const last = this.#lastSet;
    this.#lastSet = { keys: Object.keys(copy).join(), time: performance.now() };
    const continues = last.keys === this.#lastSet.keys && this.#lastSet.time - last.time < GESTURE_MS;
    this.#figure.change((engine) => this.#warn(engine.set(copy, !continues || 'fx' in copy || 'preset' in copy)));
  }

  /** Takes a link's effect and settings, and keeps the clock. */
  load(link: string): void {
    this.#figure.change((engine) => this.#warn(engine.restore(link)));
  }

  /** Takes back the last change of settings. False when there is none. */
  undo(): boolean {
    return Boolean(this.#figure.ask(({ core }) => core._squall_undo(-1)));
  }

  /** Makes the last undone change again. False when there is none. */
  redo(): boolean {
    return Boolean(this.#figure.ask(({ core }) => core._squall_undo(1)));
  }

  /** A playground URL for this moment, or with `moment: false` for the settings alone. */
  link({ moment = true }: { moment?: boolean } = {}): string {
    const start = `${this.#playground() ?? ''}#`;
    const keys = this.#figure.ask((engine) => engine.link(moment, Math.max(0, MAX_LINK - start.length)));
    return start + (keys ?? this.#figure.link.replace(/^[^=]*[#?]/, ''));
  }

  /** Starts the clock. */
  play(): void {
    this.#figure.touch();
    this.set({ paused: false });
  }

  /** Stops the clock. */
  pause(): void {
    this.set({ paused: true });
  }

  /** Resolves once that moment is drawn. */
  async seek(seconds: number): Promise<void> {
    requireFinite('seek', seconds);
    this.#figure.change(({ core }) => core._squall_seek(seconds));
    await this.#figure.hold(() => this.#figure.drawNow());
  }

  /** Runs the clock on, also while paused. Unlike `seek`, it keeps all that the scene remembers. */
  step(seconds: number): void {
    requireFinite('step', seconds);
    this.#figure.change(({ core }) => core._squall_step(Math.min(Math.max(seconds, 0), 60)));
  }

  /** A click now, at 0 to 1 from the top left. */
  tap(x: number, y: number): void {
    requireFinite('tap', x, y);
    this.#figure.touch();
    this.#figure.change(({ core }) => core._squall_tap(x, y));
  }

  /** The surface's height in metres now; NaN for an effect without one. */
  heightAt(x: number, z: number): number {
    requireFinite('heightAt', x, z);
    return this.#figure.ask(({ core }) => core._squall_height_at(x, z)) ?? Number.NaN;
  }

  /** The current bolts, trunks first. */
  bolts(): Bolt[] {
    return this.#figure.ask((engine) => engine.bolts()) ?? [];
  }

  /** What the overlay shows above the controls, such as the wave height. */
  measurements(): Measurement[] {
    return this.#figure.ask((engine) => engine.measurements()) ?? [];
  }

  /** Puts a picture under the water; `null` removes it. Rejects with the cause and keeps the old picture. */
  setImage(source: Blob | string | URL | null): Promise<void> {
    return this.#pictures.set('image', source);
  }

  /** The same for the 2D water's noise texture. */
  setNoise(source: Blob | string | URL | null): Promise<void> {
    return this.#pictures.set('noise', source);
  }

  /** A copy of the current frame without the overlay. Given one side, the other keeps the shape. */
  toCanvas(size: Partial<Size> = {}): Promise<HTMLCanvasElement> {
    return copyFrame(this.#figure, size);
  }

  /** The same as a PNG. */
  async toBlob(size?: Partial<Size>): Promise<Blob> {
    return toPng(await this.toCanvas(size));
  }

  /** Hands `take` each frame of the sea's looping, tileable maps in turn. Resolves with their sizes and scales. */
  async flipbook(take: FlipbookReader): Promise<Flipbook> {
    const { readFlipbook } = await import('./flipbook.ts');
    return this.#figure.hold((engine) => readFlipbook(engine, take));
  }

  /** Runs `action` with the scene loaded and live, even off screen. */
  keepAwake<T>(action: () => T | Promise<T>): Promise<T> {
    return this.#figure.hold(() => action());
  }

  /** The median milliseconds that a frame of this size takes on this device. It runs the clock on, with a tap. */
  measure(size: Size): Promise<number> {
    return timeFrames(this.#figure, size);
  }

  connectedCallback(): void {
    const { signal } = (this.#connection = new AbortController());
    const { picture } = this.#view;
    this.#figure.setPlace(NEED.none);
    watchSize(picture, signal, (size, ratio) => this.#figure.setSize(size, ratio));
    watchPlace(picture, signal, (place) => this.#figure.setPlace(place));
    if (this.hasAttribute('overlay')) bindWheel(picture, this.#input, signal);
    this.#loadIfEager();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#figure.setPlace(NEED.gone);
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'params') this.#figure.open(value ?? '');
    if (name === 'poster') this.#view.setPoster(value);
    if (name === 'alt' || name === 'backdrop')
      this.#view.describe(this.getAttribute('alt'), this.hasAttribute('backdrop'));
    if (name === 'loading' && this.#connection) this.#loadIfEager();
    if (name === 'overlay' && value === '') pool.needOverlay();
    if (name === 'overlay' && this.#figure.engine) void this.#showOverlay(this.#figure.engine);
    if (name === 'controls') this.#view.controls.style.setProperty('--rows', String(this.#controlKeys().length));
    if (this.#settle) return;
    if (name === 'controls') void this.#buildControls();
    if (name === 'image' && value !== old) void this.#loadImage();
  }

  override focus(options?: FocusOptions): void {
    this.#view.picture.focus(options);
  }

  #promiseReady(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => (this.#settle = { resolve, reject }));
    ready.catch(() => {}); // The cause is shown in the figure, so nobody has to listen.
    return ready;
  }

  #playground(): string | undefined {
    const named = this.getAttribute('playground') ?? SquallScene.playground;
    const url = named === undefined ? undefined : new URL(named, this.baseURI);
    return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname : undefined;
  }

  #loadIfEager(): void {
    if (this.getAttribute('loading') !== 'eager' || !this.#settle) return;
    this.#figure.hold(() => this.#ready).catch(() => {});
  }

  #opened(engine: Engine, warnings: string[]): void {
    this.#stilled = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.#stilled) engine.set({ paused: true }, false);
    this.#warn(warnings);
    this.#view.showWarnings(warnings);
  }

  async #showOverlay(engine: Engine): Promise<void> {
    const wanted = (): boolean => this.getAttribute('overlay') === '' && this.#figure.engine === engine;
    engine.core._squall_show_overlay(false);
    try {
      if (wanted() && engine.values().ui) {
        await engine.loadFont();
        if (wanted()) engine.core._squall_show_overlay(true);
      }
    } catch (error) {
      this.#view.showWarnings([causeOf(error)]);
    }
    if (this.#figure.engine === engine) this.#figure.ask(() => {});
  }

  #drew(): void {
    this.#view.showFrame(this.#figure.engine?.canvas);
    const settle = this.#settle;
    if (!settle) return;
    this.#settle = undefined;
    this.#view.open.href = this.link({ moment: false });
    void Promise.all([this.#buildControls(), this.hasAttribute('image') && this.#loadImage()]).then(() => {
      settle.resolve();
      return this.dispatchEvent(new Event('load'));
    });
  }

  #changed(): void {
    const { ui, paused } = this.get();
    const chrome = ui && !this.hasAttribute('overlay');
    const opens = chrome && !this.hasAttribute('backdrop') && this.#playground() !== undefined;
    this.#view.showButtons(paused, chrome || (this.#stilled && !ui), opens);
    if (ui !== this.#hadUi && this.#figure.engine) void this.#showOverlay(this.#figure.engine);
    this.#hadUi = ui;
    this.dispatchEvent(new Event('change'));
  }

  #failed(error: unknown): void {
    this.#view.showFailure(causeOf(error));
    this.#view.showButtons(false, false, false);
    this.#view.showProgress(undefined);
    this.#settle?.reject(error);
    this.dispatchEvent(new ErrorEvent('error', { message: causeOf(error), error }));
  }

  #warn(warnings: readonly string[]): void {
    this.#warnings = warnings;
    if (warnings.length === 0) return;
    // Listeners may call back in, so they run once the engine's own call is over.
    queueMicrotask(() => this.dispatchEvent(new CustomEvent('warning', { detail: [...warnings] })));
  }

  #controlKeys(): string[] {
    return (this.getAttribute('controls') ?? '').toLowerCase().match(/[^\s,]+/g) ?? [];
  }

  async #buildControls(): Promise<void> {
    if (!this.hasAttribute('controls')) return;
    try {
      const { mountControls } = await import('../controls/figure-controls.ts');
      this.#removeControls?.();
      this.#removeControls = mountControls(this, this.#view, this.#controlKeys());
    } catch (error) {
      this.#view.showWarnings([`The controls did not download: ${causeOf(error)}`]);
    }
  }

  async #loadImage(): Promise<void> {
    try {
      await this.setImage(this.getAttribute('image') || null);
    } catch (error) {
      this.#warn([...this.#warnings, causeOf(error)]);
      this.#view.showWarnings(this.#warnings);
    }
  }
}
