import { causeOf } from '../dom.ts';
import type { Engine } from '../engine/engine.ts';
import { script } from '../engine/module.ts';
import type { Edits } from '../shaders/edits.ts';
import type { Values } from '../types.ts';
import type { SquallScene } from './element.ts';
import { Figure } from './figure.ts';
import { Pictures } from './pictures.ts';
import { View } from './view.ts';

const POINTERS = ['hover', 'press', 'none'];
const CHECKED = ['pointer', 'fit', 'position'];
const CLEAR = /\b(stage=(0|false|off|no)|floor=none)\b/i;

/** Turns what happens to a figure into what its element shows, and into the element's events. */
export class Presenter {
  readonly view: View;
  readonly figure: Figure;
  readonly pictures: Pictures;
  edits: Edits | undefined;
  ready: Promise<void>;
  warnings: readonly string[] = [];

  readonly #host: SquallScene;
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  /** The values that `params` gave, to which the figure's controls reset. */
  #authored: Values | undefined;
  /** The settings when the warnings on show were put up. */
  #warnedAt: string | undefined;
  #input: AbortController | undefined;
  #bind: typeof import('./input.ts').bindInput | undefined;
  /** Settles when the latest edit of a shader is drawn or refused. */
  #editing: Promise<unknown> | undefined;
  #stilled = false;
  #wasPaused = false;
  #hadUi: boolean | undefined;
  #hasFields = false;
  #removeControls: (() => void) | undefined;

  constructor(host: SquallScene) {
    this.#host = host;
    const view = (this.view = new View(host));
    this.figure = new Figure(view.still, {
      opened: (engine, warnings, afresh) => this.#opened(engine, warnings, afresh),
      drawing: (engine) => this.pictures.refresh(engine),
      prepared: (engine) => {
        engine.useEdits(this.edits);
        this.pictures.upload(engine);
      },
      attached: () => void Promise.all([this.showOverlay(), this.#loadInput()]),
      detached: () => view.showFrame(undefined),
      drew: () => this.#drew(),
      changed: () => this.#changed(),
      replaying: (progress) => view.showProgress(progress),
      failed: (error) => this.#failed(error),
    });
    this.pictures = new Pictures(this.figure, view.picture, (message) => this.report(message));
    this.ready = this.#promiseReady();
  }

  /** True until the first frame is drawn. */
  get starting(): boolean {
    return this.#settle !== undefined;
  }

  /** Whether it was paused because the visitor asks for reduced motion, and still is. */
  get stilled(): boolean {
    return this.#stilled && Boolean(this.figure.state?.values().paused);
  }

  /** A watcher lies behind or over the page's content, and takes nothing from it. */
  get watches(): boolean {
    return this.#host.hasAttribute('backdrop') || (this.view.clear && !this.#host.hasAttribute('overlay'));
  }

  /** Until the scene has loaded, its link has to tell whether it will be transparent. */
  noticeClear(): void {
    const { stage, floor } = this.#host.get();
    const loaded = this.figure.state !== undefined;
    const clear = loaded ? stage === false || floor === 'none' : CLEAR.test(this.figure.link);
    if (clear === this.view.clear) return;
    this.view.clear = clear;
    this.bindInput();
  }

  /** Call whenever the element's document or its manner of input may have changed. */
  bindInput(): void {
    this.view.describe(this.#host.getAttribute('alt'), this.watches);
    this.#input?.abort();
    this.#input = new AbortController();
    if (this.#host.isConnected) this.#bind?.(this.#host, this, this.#input.signal);
  }

  /** What stirs the scene. */
  pointer(): string {
    const named = this.#host.pointer.toLowerCase();
    return POINTERS.includes(named) ? named : this.#host.backdrop ? 'hover' : 'press';
  }

  /** Reports a value of `pointer`, `fit` or `position` that means nothing. */
  checkAttribute(name: string): void {
    const value = this.#host.getAttribute(name);
    if (!value || this.starting || !CHECKED.includes(name)) return;
    if (name === 'pointer' ? POINTERS.includes(value.toLowerCase()) : CSS.supports(`object-${name}`, value)) return;
    const allowed = name === 'pointer' ? `one of ${POINTERS.join(', ')}` : `a value of CSS object-${name}`;
    this.report(`"${name}" was skipped: "${value}" is not ${allowed}.`);
  }

  /** Tells of a fault that no call is waiting for. */
  report(message: string): void {
    this.warn([...this.warnings, message]);
    queueMicrotask(() => this.#show(this.warnings));
  }

  /** The playground's URL, if there is one that a browser can open. */
  playground(): string | undefined {
    const host = this.#host;
    const named = host.getAttribute('playground') ?? (host.constructor as typeof SquallScene).playground;
    const url = named === undefined ? undefined : new URL(named, host.baseURI);
    return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname : undefined;
  }

  retry(): void {
    this.ready = this.#promiseReady();
    this.view.showFailure(undefined);
    this.figure.retry();
  }

  warn(warnings: readonly string[]): void {
    this.warnings = warnings;
    if (warnings.length === 0) return;
    // Listeners may call back in, so they run once the engine's own call is over.
    queueMicrotask(() => this.#host.dispatchEvent(new CustomEvent('warning', { detail: [...warnings] })));
  }

  async showOverlay(): Promise<void> {
    const { engine } = this.figure;
    if (!engine) return;
    const wanted = (): boolean => this.#host.getAttribute('overlay') === '' && this.figure.engine === engine;
    engine.core._squall_show_overlay(false);
    try {
      if (wanted() && engine.values().ui) {
        const [{ bindFields }] = await Promise.all([import('./fields.ts'), engine.loadFont()]);
        if (!this.#hasFields) bindFields(this.#host, this.view.picture, this.figure, () => this.#show(this.warnings));
        this.#hasFields = true;
        if (wanted()) engine.core._squall_show_overlay(true);
      }
    } catch (error) {
      this.#show([causeOf(error)]);
    }
    if (this.figure.engine === engine) this.figure.ask(() => {});
  }

  controlKeys(): string[] {
    return (this.#host.getAttribute('controls') ?? '').toLowerCase().match(/[^\s,]+/g) ?? [];
  }

  async buildControls(): Promise<void> {
    if (!this.#host.hasAttribute('controls')) return;
    try {
      const { mountControls } = await import('../controls/figure-controls.ts');
      this.#removeControls?.();
      this.#removeControls = mountControls(this.#host, this.view, {
        keys: this.controlKeys(),
        authored: () => this.#authored,
        warn: (faults) => this.#show([...this.warnings, ...faults]),
      });
    } catch (error) {
      this.#show([`The controls did not download: ${causeOf(error)}`]);
    }
  }

  async loadImage(): Promise<void> {
    try {
      await this.pictures.set('image', this.#host.getAttribute('image') || null);
    } catch (error) {
      this.report(causeOf(error));
    }
  }

  setShader(name: string, source: string | null): Promise<void> {
    const done = script(import('../shaders/edits.ts')).then(({ Edits }) =>
      (this.edits ??= new Edits(this.#host, this)).set(name, source),
    );
    this.#editing = done.catch(() => {});
    return done;
  }

  async #loadInput(): Promise<void> {
    try {
      const { bindInput } = await script(import('./input.ts'));
      if (this.#bind) return;
      this.#bind = bindInput;
      this.bindInput();
    } catch (error) {
      this.#show([causeOf(error)]);
    }
  }

  #promiseReady(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => (this.#settle = { resolve, reject }));
    ready.catch(() => {}); // The cause is shown in the figure, so nobody has to listen.
    return ready;
  }

  /** Puts warnings up until the settings next change. */
  #show(warnings: readonly string[]): void {
    this.#warnedAt = warnings.length > 0 ? this.#host.link({ moment: false }) : undefined;
    this.view.showWarnings(warnings);
    for (const warning of warnings) this.#tellAuthor(warning);
  }

  /** A watcher shows no messages, because they would cover the page's content. */
  #tellAuthor(message: string): void {
    if (this.watches) console.info(`<squall-scene>: ${message}`);
  }

  #opened(engine: Engine, warnings: string[], afresh: boolean): void {
    if (afresh) this.#stilled = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.#stilled && (afresh || this.#wasPaused)) engine.set({ paused: true });
    this.#authored = engine.values();
    this.#wasPaused = this.#authored.paused;
    queueMicrotask(() => this.noticeClear());
    this.warn(warnings);
    this.#show(warnings);
  }

  #drew(): void {
    const settle = this.#settle;
    this.#settle = undefined;
    const image = settle && this.#host.hasAttribute('image') ? this.loadImage() : undefined;
    // The poster stays until the author's picture is in, so the built-in one never shows.
    if (settle && this.pictures.settled) this.view.veiled = true;
    this.view.showFrame(this.figure.engine?.canvas);
    if (!settle) return;
    this.#showButtons();
    for (const name of CHECKED) this.checkAttribute(name);
    this.view.open.href = this.#host.link({ moment: false });
    void Promise.all([this.buildControls(), this.#loadInput(), image, this.pictures.settled, this.#editing]).then(
      () => {
        this.view.unveil();
        settle.resolve();
        return this.#host.dispatchEvent(new Event('load'));
      },
    );
  }

  #showButtons(): void {
    const host = this.#host;
    const { ui, paused, rate } = host.get();
    // Over a page, bolts that come only on request leave nothing to pause.
    const idle = this.watches && this.view.clear && rate === 0;
    const chrome = ui && !host.hasAttribute('overlay');
    const opens = chrome && !this.watches && this.playground() !== undefined;
    this.view.showButtons(paused, !idle && (chrome || (this.#stilled && !ui)), opens);
  }

  #changed(): void {
    const host = this.#host;
    const { ui, paused } = host.get();
    this.#wasPaused = paused;
    this.noticeClear();
    this.#showButtons();
    if (ui !== this.#hadUi) void this.showOverlay();
    this.#hadUi = ui;
    if (this.#warnedAt && this.#warnedAt !== host.link({ moment: false })) this.#show([]);
    host.dispatchEvent(new Event('change'));
  }

  #failed(error: unknown): void {
    this.view.showFailure(causeOf(error));
    this.view.showButtons(false, false, false);
    this.view.showProgress(undefined);
    this.#tellAuthor(causeOf(error));
    this.#settle?.reject(error);
    this.#host.dispatchEvent(new ErrorEvent('error', { message: causeOf(error), error }));
  }
}
