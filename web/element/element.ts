import { causeOf, windowOf } from '../dom.ts';
import { NEED, pool } from '../engine/pool.ts';
import type {
  Bolt,
  Channel,
  Effect,
  FilmReader,
  Flipbook,
  FlipbookOptions,
  FlipbookReader,
  Measurement,
  Param,
  PictureSource,
  Point,
  Recording,
  Rendering,
  Settings,
  Shader,
  ShaderTarget,
  Size,
  Values,
  WaveMap,
} from '../types.ts';
import { adoptEarlyProperties } from './attributes.ts';
import { copyFrame, timeFrames, toPng } from './capture.ts';
import { Presenter } from './presenter.ts';
import { watchViewport } from './viewport.ts';

const MAX_LINK = 1900;
/** The end of the clock, in seconds: the range of the key `t`. */
const MAX_TIME = 1e7;

/** How long a requested bolt shows to a visitor who asks for reduced motion, and a time that outlasts any bolt. */
const STILL_BOLT_MS = 600;
const BOLT_SECONDS = 4;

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
 * @attr fit - As CSS `object-fit`, for the picture. The default is `cover`.
 * @attr position - As CSS `object-position`, for the picture.
 * @attr pointer - What stirs the scene: `hover`, `press` or `none`. The default is `hover` on a backdrop, and otherwise `press`.
 * @attr backdrop - Draws behind the element's children.
 * @attr playground - The playground's URL, when it is not beside squall.js.
 * @attr overlay - For a page that is only this scene: takes the wheel and touch, and shows the tuning panel unless `closed`.
 * @fires load - The first frame is drawn.
 * @fires change - A value changed.
 * @fires warning - A link, `set` or picture had faults; `detail` lists them.
 * @fires shader - An edit of a material is running; `detail` has its `name` and `source`.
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
    'pointer',
    'fit',
    'position',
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
  declare pointer: '' | 'hover' | 'press' | 'none';
  declare fit: '' | 'cover' | 'contain' | 'fill' | 'none' | 'scale-down';
  declare position: string;
  declare playground: string;
  declare backdrop: boolean;

  readonly #presenter: Presenter = new Presenter(this);
  readonly #figure = this.#presenter.figure;
  #connection: AbortController | undefined;
  #boltTimer = 0;

  constructor() {
    super();
    const { view } = this.#presenter;
    view.picture.addEventListener('focus', () => this.#figure.touch());
    view.pause.addEventListener('click', () => this.set({ paused: !this.get().paused }));
    for (const type of ['pointerdown', 'focus', 'click']) {
      view.open.addEventListener(type, () => (view.open.href = this.link()));
    }
    view.retry.addEventListener('click', () => {
      this.#presenter.retry();
      this.#loadIfEager();
    });
    view.describe(null, false);
  }

  /** Resolves when the first frame is drawn, or rejects with the reason that it cannot be. */
  get ready(): Promise<void> {
    return this.#presenter.ready;
  }

  /** True until the latest change is drawn. Asking for the moment meanwhile, as `link()` does, finishes any replay at once. */
  get busy(): boolean {
    return this.#figure.busy;
  }

  /** What was wrong with the last link or `set`. */
  get warnings(): string[] {
    return [...this.#presenter.warnings];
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

  /** Changes some values; `fx` and `preset` apply first. Calls in a row that name one `gesture` are one undo step. */
  set(values: Settings | Values, { gesture = '' }: { gesture?: string } = {}): void {
    if (typeof values !== 'object' || values === null) throw new TypeError('set() takes an object of values.');
    const copy = { ...values };
    this.#figure.change((engine) => this.#presenter.warn(engine.set(copy, gesture)));
  }

  /** Replaces the whole scene with a link's: its clock, taps and undo history start afresh. */
  open(link: string): void {
    this.#figure.open(link);
    this.#presenter.noticeClear();
  }

  /** Takes a link's effect and settings, and keeps the clock. `clear` forgets taps, steering and what was dropped. */
  load(link: string, { clear = false }: { clear?: boolean } = {}): void {
    this.#figure.change((engine) => this.#presenter.warn(engine.restore(link, clear)));
  }

  /** The whole scene as text: every effect's values and moment, and the undo history. Empty before `ready`. */
  snapshot(): string {
    return this.#figure.ask((engine) => engine.save(true)) ?? '';
  }

  /** Returns to a snapshot, or with `background` takes from it only the effects that are not showing. */
  restore(snapshot: string, { background = false }: { background?: boolean } = {}): void {
    if (snapshot) this.#figure.change((engine) => engine.load(snapshot, background));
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
    const start = `${this.#presenter.playground() ?? ''}#`;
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

  /** Runs the clock on, also while paused. Only a step longer than the scene remembers rebuilds it, as `seek` does. */
  step(seconds: number): void {
    requireFinite('step', seconds);
    if (seconds < 0 || seconds + (this.get().t ?? 0) > MAX_TIME) {
      throw new RangeError(`step() goes forward, and no further than t = ${MAX_TIME} s.`);
    }
    this.#figure.change(({ core }) => core._squall_step(seconds));
  }

  /** A click now, at 0 to 1 from the top left. `size` and `strength` are multiples of a plain click's, up to 10. */
  tap(x: number, y: number, { size = 1, strength = 1 }: { size?: number; strength?: number } = {}): void {
    requireFinite('tap', x, y, size, strength);
    if (size < 0 || strength < 0) throw new RangeError('tap() takes no negative size or strength.');
    this.#figure.touch();
    if (size * strength > 0) this.#figure.change((engine) => engine.tap(x, y, size, strength));
  }

  /** A bolt now, through points at 0 to 1 from the top left, or the centres of elements. One alone is struck from above. */
  strike(...points: (Point | Element)[]): void {
    const places = points.map((point) =>
      point && 'nodeType' in Object(point) ? this.#centreOf(point as Element) : (point as Point),
    );
    if (!places.every((place) => Number.isFinite(place?.x) && Number.isFinite(place?.y))) {
      throw new TypeError('strike() takes points such as { x: 0.5, y: 0.5 }, and elements.');
    }
    const copies = places.map(({ x, y }) => ({ x, y }));
    this.#figure.touch();
    this.#figure.change((engine) => {
      this.#presenter.warn(engine.strike(copies));
      // With the clock stopped for reduced motion, the bolt would lie over the page for good.
      if (!this.#presenter.stilled || !this.#presenter.watches) return;
      clearTimeout(this.#boltTimer);
      this.#boltTimer = setTimeout(() => this.#presenter.stilled && this.step(BOLT_SECONDS), STILL_BOLT_MS);
    });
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

  /** The same lines, with their widths, brightness and timing. */
  channels(): Channel[] {
    return this.#figure.ask((engine) => engine.channels()) ?? [];
  }

  /** The current effect's materials in GLSL, its main one first. Empty before `ready`. */
  shaders(): Shader[] {
    return this.#figure.ask((engine) => engine.shaders()) ?? [];
  }

  /** Draws with an edited material; `null` restores it. Rejects with the compiler's message and the `line`, and keeps the picture. */
  setShader(name: string, source: string | null): Promise<void> {
    return this.#presenter.setShader(name, source);
  }

  /** A zip of the current effect for another engine, with its values, edits and maps. */
  async exportShader(target: ShaderTarget): Promise<Blob> {
    const { exportShader } = await import('../export/export.ts');
    return exportShader(this.#presenter, target, () => this.link({ moment: false }));
  }

  /** What the overlay shows above the controls, such as the wave height. */
  measurements(): Measurement[] {
    return this.#figure.ask((engine) => engine.measurements()) ?? [];
  }

  /** What is being drawn, and what `quality=auto` chose and why. Undefined before `ready`. */
  rendering(): Rendering | undefined {
    return this.#figure.ask((engine) => engine.rendering());
  }

  /** Puts a picture under the water; `null` removes it. A video or a canvas stays live. Rejects with the cause and keeps the old picture. */
  setImage(source: PictureSource | null): Promise<void> {
    return this.#presenter.pictures.set('image', source);
  }

  /** The same for the 2D water's noise texture. */
  setNoise(source: PictureSource | null): Promise<void> {
    return this.#presenter.pictures.set('noise', source);
  }

  /** A copy of the current frame without the overlay. Given one side, the other keeps the shape. */
  toCanvas(size: Partial<Size> = {}): Promise<HTMLCanvasElement> {
    return copyFrame(this.#figure, size);
  }

  /** The same as a PNG. */
  toBlob(size: Partial<Size> = {}): Promise<Blob> {
    return toPng(this.#figure, size);
  }

  /** A clip from this moment on, drawn frame by frame on a copy of the scene. */
  async record(options: Recording = {}): Promise<Blob> {
    const { record } = await import('../record/record.ts');
    return record(this.#presenter, options);
  }

  /** Lets `read` draw the frames that follow this moment, on a copy of the scene. */
  async film<T>(size: Partial<Size>, read: FilmReader<T>): Promise<T> {
    const { film } = await import('./film.ts');
    return film(this.#presenter, size, read);
  }

  /** Hands `take` each frame of the sea's looping, tileable maps in turn. Resolves with their sizes and scales. */
  async flipbook<Bits extends 8 | 16 = 8>(
    take: FlipbookReader<Bits extends 8 ? ImageData : WaveMap>,
    options: FlipbookOptions<Bits> = {},
  ): Promise<Flipbook> {
    const { readFlipbook } = await import('./flipbook.ts');
    return this.#figure.hold((engine) => readFlipbook(engine, take as FlipbookReader<WaveMap>, options));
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
    const { view, figure, pictures } = this.#presenter;
    const setPlace = (place: number): void => figure.setPlace(place);
    const setSize = (size: Size, ratio: number): void => {
      if (figure.engine) pictures.reframe(figure.engine);
      figure.setSize(size, ratio);
    };
    view.useStyle();
    adoptEarlyProperties(this);
    figure.setWindow(windowOf(this));
    pool.servePrinter(windowOf(this));
    setPlace(NEED.none);
    watchViewport(view, { setPlace, setSize }, signal);
    this.#presenter.bindInput();
    this.#loadIfEager();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#presenter.bindInput();
    this.#figure.setPlace(NEED.gone);
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const presenter = this.#presenter;
    const { view } = presenter;
    if (name === 'params') this.#figure.rewrite(value ?? '');
    if (name === 'params') presenter.noticeClear();
    if (name === 'poster' || name === 'image') view.setPoster(this.getAttribute('poster'), this.getAttribute('image'));
    if (name === 'alt') view.describe(value, presenter.watches);
    if (name === 'backdrop' || name === 'pointer' || name === 'overlay') presenter.bindInput();
    if (name === 'fit' || name === 'position') {
      view.picture.style.removeProperty(`object-${name}`);
      view.picture.style.setProperty(`object-${name}`, value);
      if (!presenter.starting) this.#figure.change((engine) => presenter.pictures.reframe(engine));
    }
    presenter.checkAttribute(name);
    if (name === 'loading' && this.#connection) this.#loadIfEager();
    if (name === 'overlay' && value !== null) {
      pool.need(value === '' ? 'playground' : 'figure').catch((error: unknown) => presenter.report(causeOf(error)));
    }
    if (name === 'overlay') void presenter.showOverlay();
    if (name === 'controls') view.controls.style.setProperty('--rows', String(presenter.controlKeys().length));
    if (presenter.starting) return;
    if (name === 'controls') void presenter.buildControls();
    if (name === 'image' && value !== old) void presenter.loadImage();
  }

  override focus(options?: FocusOptions): void {
    this.#presenter.view.picture.focus(options);
  }

  #centreOf(element: Element): Point {
    const { x, y, width, height } = element.getBoundingClientRect();
    const centre = this.#presenter.view.corners.locate({ x: x + width / 2, y: y + height / 2 });
    if (centre && element.getClientRects().length > 0) return centre;
    throw new Error(
      `strike() cannot aim at <${element.localName}>: ${centre ? 'it' : 'the scene'} is hidden or not in the page.`,
    );
  }

  #loadIfEager(): void {
    if (this.getAttribute('loading') !== 'eager' || !this.#presenter.starting) return;
    this.#figure.hold(() => this.ready).catch(() => {});
  }
}
