import type { Edits } from '../shaders/edits.ts';
import { MATERIALS, materialsOf, pathOf } from '../shaders/materials.ts';
import type { Bolt, Channel, Effect, Measurement, Param, Point, Rendering, Shader, Size, Values } from '../types.ts';
import { type Core, FRAME, type Field, SLOTS, type Slot } from './abi.ts';
import { type Instance, font } from './module.ts';
import { type Pixels, finished, readPixels } from './readback.ts';

const MAX_CANVAS_SIDE = 8192;
const MAX_CANVAS_PIXELS = 4096 * 4096;

/** What quality=auto has learnt. The page has one GPU, so its engines take turns with one governor. */
let governor: Uint8Array | undefined;

/** What a size is for. An export only frames the scene anew, and one `offscreen` leaves the canvas alone too. */
export type Use = 'screen' | 'export' | 'offscreen';

function spell(value: unknown): string {
  return Array.isArray(value) ? value.map((item) => [item].flat().join('x')).join('/') : String(value);
}

/** One WebAssembly instance with its canvas and GL context. Figures borrow it from the pool. */
export class Engine {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
  readonly core: Core;
  /** As they are shipped. */
  readonly files: Instance['files'];
  /** Where SDL listens for keys. */
  readonly keys: EventTarget;
  /** The longest side of a canvas or picture. */
  readonly maxSide: number;
  /** Called when the context is lost, and when it comes back with nothing in it. */
  onContext: (() => void) | undefined;

  readonly #life = new AbortController();
  #pixelRatio = 0;
  #use: Use = 'screen';
  #edits: Edits | undefined;
  /** The edited files that the core has, by path. */
  readonly #edited = new Map<string, string>();
  #reads = 0;
  #hasFont = false;

  constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext, keys: EventTarget, { core, files }: Instance) {
    this.canvas = canvas;
    this.core = core;
    this.keys = keys;
    this.files = files;
    this.gl = gl;
    this.maxSide = Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
      MAX_CANVAS_SIDE,
    );
    for (const [path, content] of Object.entries(files)) this.#addFile(path, content);
    if (!core._squall_start()) throw new Error(`WebGL2 did not start: ${String(core.reply)}.`);

    const { signal } = this.#life;
    const lose = (event: Event): void => {
      event.preventDefault();
      core._squall_set_context_lost(true);
      this.onContext?.();
    };
    const restore = (): void => {
      core._squall_set_context_lost(false);
      this.onContext?.();
    };
    canvas.addEventListener('webglcontextlost', lose, { signal });
    canvas.addEventListener('webglcontextrestored', restore, { signal });
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  /** Whether its core draws the current effect. Every core can answer for it. */
  get canDraw(): boolean {
    return Boolean(this.core._squall_can_draw());
  }

  /** Frees the context's slot; the heap goes with the last reference. */
  destroy(): void {
    this.#life.abort();
    this.canvas.remove();
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
    Object.assign(this.canvas, { width: 0, height: 0 });
  }

  /** The same, but the core can still hold a scene and answer for it. */
  retire(): void {
    this.destroy();
    this.core._squall_set_context_lost(true);
  }

  async loadFont(): Promise<void> {
    const bytes = await font();
    if (!this.#hasFont) this.#addFile('font.ttf', bytes);
    this.#hasFont = true;
  }

  /** The factor, at most one, that brings a size within what the device can draw. */
  fit({ width, height }: Size): number {
    return Math.min(1, this.maxSide / Math.max(width, height), Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
  }

  /** In device pixels. Returns whether anything changed. */
  resize(size: Size, pixelRatio: number, use: Use = 'screen'): boolean {
    const scale = this.fit(size);
    const width = Math.max(1, Math.round(size.width * scale));
    const height = Math.max(1, Math.round(size.height * scale));
    const { canvas } = this;
    const resized = width !== canvas.width || height !== canvas.height;
    if (!resized && pixelRatio === this.#pixelRatio && use === this.#use) return false;
    if (resized && use !== 'offscreen') Object.assign(canvas, { width, height });
    this.#pixelRatio = pixelRatio;
    this.#use = use;
    this.core._squall_resize(width, height, pixelRatio * scale, use !== 'screen', use === 'offscreen');
    return true;
  }

  /** Runs one animation frame, and returns FRAME's flags. `now` is the same for every figure in that frame. */
  frame(now: number, seconds: number): number {
    // Showing a frame that is queued behind a large export would make the page wait for both.
    if (this.#reads > 0) return FRAME.wantsFrame | FRAME.replaying;
    const flags = this.#governed(() => this.core._squall_frame(now, seconds));
    if (flags & FRAME.failed && !this.lost && this.#edits?.withdraw(this.failure())) {
      return (flags & FRAME.changed) | this.frame(now, 0);
    }
    if (flags & FRAME.drew) void this.#edits?.watch(this);
    return flags;
  }

  /** Resolves once the GPU has done all that it was given, or to false if the context is lost first. */
  finished(): Promise<boolean> {
    return finished(this.gl);
  }

  /** A shader's file as it is drawn with. Empty if there is none. */
  source(path: string): string {
    return this.#edited.get(path) ?? this.files[path] ?? '';
  }

  shaders(): Shader[] {
    return materialsOf(this.values()).map((name) => ({ name, source: this.source(pathOf(name)) }));
  }

  /** When `smooth`, the picture goes on as it was while the new shaders compile. */
  useEdits(edits: Edits | undefined, smooth = false): void {
    this.#edits = edits;
    for (const name of MATERIALS) {
      const path = pathOf(name);
      const source = edits?.sources.get(name) ?? this.files[path] ?? '';
      if (source === this.source(path)) continue;
      this.#edited.set(path, source);
      this.#addFile(path, source);
      this.core._squall_reload_shaders(smooth);
    }
  }

  rendering(): Rendering {
    return this.#governed(() => this.#reply(this.core._squall_rendering()));
  }

  /**
   * Draws the present moment without the overlay and copies it, at the canvas's size. False if the context is lost.
   * With `seconds` it is a film's next frame, and is guarded against flashes.
   */
  copyTo(target: HTMLCanvasElement, seconds = 0): boolean {
    if (!this.canDraw || !this.#drawStill(seconds)) return false;
    Object.assign(target, { width: this.canvas.width, height: this.canvas.height });
    target.getContext('2d')?.drawImage(this.canvas, 0, 0);
    return !this.lost;
  }

  /** The same at the size given for `offscreen`, as pixels. It draws at once, and does not wait for the GPU. */
  async read(size: Size, seconds = 0): Promise<Pixels | undefined> {
    if (!this.#drawStill(seconds)) return undefined;
    this.#reads++;
    return readPixels(this.gl, size).finally(() => this.#reads--);
  }

  /** Milliseconds to simulate and draw the next frame. Reading a pixel waits for the GPU. */
  timeFrame(): number {
    const gl = this.gl;
    const finish = (): void => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    finish();
    const start = performance.now();
    this.core._squall_step(1 / 60);
    if (!this.core._squall_draw_still(0)) throw new Error(this.failure());
    finish();
    return performance.now() - start;
  }

  failure(): string {
    return this.#reply(this.core._squall_failure());
  }

  /** Returns warnings, as do restore() and set(). */
  open(link: string): string[] {
    return this.#reply(this.withText(link, this.core._squall_open));
  }

  /** Moves on from the link `before`, keeping the clock. Undefined if `link` has to be opened instead. */
  rewrite(link: string, before: string): string[] | undefined {
    const kept = this.withText(link, (next) => this.withText(before, (last) => this.core._squall_rewrite(next, last)));
    return kept ? this.#reply() : undefined;
  }

  tap(x: number, y: number, size = 1, strength = 1): void {
    this.core._squall_tap(x, y, size, strength);
  }

  strike(points: Point[]): string[] {
    const bytes = new Uint8Array(Float32Array.from(points.flatMap(({ x, y }) => [x, y])).buffer);
    return this.#reply(this.#withBytes(bytes, (at) => this.core._squall_strike(at, points.length)));
  }

  restore(link: string, clear: boolean): string[] {
    return this.#reply(this.withText(link, (text) => this.core._squall_restore(text, clear)));
  }

  /** Calls in a row that name one `gesture` are one undo step. */
  set(values: object, gesture = ''): string[] {
    for (const [key, value] of Object.entries(values)) {
      if (value === undefined) continue;
      this.withText(key, (name) => this.withText(spell(value), (text) => this.core._squall_stage(name, text)));
    }
    return this.#reply(this.withText(gesture, this.core._squall_apply));
  }

  /** Every effect's settings as text. `whole` adds their moments and the undo history. */
  save(whole: boolean): string {
    return this.#reply(this.core._squall_save(whole));
  }

  /** With `background` it takes only the effects that are not showing. */
  load(saved: string, background = false): void {
    this.#withBytes(new TextEncoder().encode(saved), (at, size) => this.core._squall_load(at, size, background));
  }

  fields(): Field[] {
    return this.#reply(this.core._squall_fields());
  }

  link(moment: boolean, maxLength: number): string {
    return this.#reply(this.core._squall_link(moment, maxLength));
  }

  values(): Values {
    return this.#reply(this.core._squall_values());
  }

  schema(): Param[] {
    return this.#reply(this.core._squall_schema());
  }

  effects(): Effect[] {
    return this.#reply(this.core._squall_catalog());
  }

  measurements(): Measurement[] {
    return this.#reply(this.core._squall_figures());
  }

  bolts(): Bolt[] {
    return this.channels().map(({ points }) => points);
  }

  channels(): Channel[] {
    return this.#reply(this.core._squall_channels());
  }

  setPicture(slot: Slot, picture: HTMLCanvasElement | undefined): void {
    const gl = this.gl;
    if (this.lost) return;
    this.core._squall_begin_picture(SLOTS.indexOf(slot), picture?.width ?? 0, picture?.height ?? 0);
    if (!picture) return;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    try {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    } finally {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
    this.core._squall_end_picture(SLOTS.indexOf(slot));
  }

  /** Reads the formats that browsers do not, with stb_image. */
  decode(bytes: Uint8Array): ImageData {
    type Decoded = string | (Size & { pixels: number });
    const result = this.#reply<Decoded>(this.#withBytes(bytes, this.core._squall_decode_picture));
    if (typeof result === 'string') throw new Error(result);
    const { width, height, pixels } = result;
    const rgba = new Uint8ClampedArray(this.core.HEAPU8.subarray(pixels, pixels + width * height * 4));
    this.core._squall_decode_picture(0, 0);
    return new ImageData(rgba, width, height);
  }

  #drawStill(seconds: number): boolean {
    const drawn = !this.lost && this.core._squall_draw_still(seconds);
    if (!drawn && !this.lost) throw new Error(this.failure());
    return !this.lost;
  }

  #addFile(path: string, content: string | Uint8Array): void {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    this.withText(path, (name) => this.#withBytes(bytes, (at, size) => this.core._squall_add_file(name, at, size)));
  }

  #governed<T>(action: () => T): T {
    const address = this.core._squall_governor();
    if (governor) this.core.HEAPU8.set(governor, address);
    const result = action();
    governor ??= new Uint8Array(this.core._squall_governor_size());
    governor.set(this.core.HEAPU8.subarray(address, address + governor.length));
    return result;
  }

  /** The answer to the call that is its argument. */
  #reply<T>(_call: void): T {
    return this.core.reply as T;
  }

  withText<T>(text: string, use: (address: number) => T): T {
    // Well past the link limit, which the core reports, and small enough not to grow the heap.
    const address = this.core.stringToNewUTF8(text.slice(0, 1 << 16));
    const result = use(address);
    this.core._free(address);
    return result;
  }

  #withBytes<T>(bytes: Uint8Array, use: (address: number, size: number) => T): T {
    const address = this.core._malloc(bytes.length);
    if (!address) throw new Error('there is not enough memory');
    this.core.HEAPU8.set(bytes, address);
    const result = use(address, bytes.length);
    this.core._free(address);
    return result;
  }
}
