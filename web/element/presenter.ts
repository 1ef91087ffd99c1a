import { causeOf } from '../dom.ts';
import type { Engine } from '../engine/engine.ts';
import type { Values } from '../types.ts';
import type { SquallScene } from './element.ts';
import { Figure } from './figure.ts';
import { Pictures } from './pictures.ts';
import { View } from './view.ts';

/** Turns what happens to a figure into what its element shows, and into the element's events. */
export class Presenter {
  readonly view: View;
  readonly figure: Figure;
  readonly pictures: Pictures;
  ready: Promise<void>;
  warnings: readonly string[] = [];

  readonly #host: SquallScene;
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  /** The values that `params` gave, to which the figure's controls reset. */
  #authored: Values | undefined;
  /** The settings when the warnings on show were put up. */
  #warnedAt: string | undefined;
  #stilled = false;
  #hadUi: boolean | undefined;
  #hasFields = false;
  #removeControls: (() => void) | undefined;

  constructor(host: SquallScene) {
    this.#host = host;
    const view = (this.view = new View(host));
    this.figure = new Figure(view.still, {
      opened: (engine, warnings) => this.#opened(engine, warnings),
      prepared: (engine) => this.pictures.upload(engine),
      attached: () => void this.showOverlay(),
      detached: () => view.showFrame(undefined),
      drew: () => this.#drew(),
      changed: () => this.#changed(),
      replaying: (progress) => view.showProgress(progress),
      failed: (error) => this.#failed(error),
    });
    this.pictures = new Pictures(this.figure);
    this.ready = this.#promiseReady();
  }

  /** True until the first frame is drawn. */
  get starting(): boolean {
    return this.#settle !== undefined;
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
      this.warn([...this.warnings, causeOf(error)]);
      this.#show(this.warnings);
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

  /** A backdrop shows no messages, because they would cover the page's content. */
  #tellAuthor(message: string): void {
    if (this.#host.hasAttribute('backdrop')) console.info(`<squall-scene backdrop>: ${message}`);
  }

  #opened(engine: Engine, warnings: string[]): void {
    this.#stilled = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.#stilled) engine.set({ paused: true });
    this.#authored = engine.values();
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
    this.view.open.href = this.#host.link({ moment: false });
    void Promise.all([this.buildControls(), image, this.pictures.settled]).then(() => {
      this.view.unveil();
      settle.resolve();
      return this.#host.dispatchEvent(new Event('load'));
    });
  }

  #showButtons(): void {
    const host = this.#host;
    const { ui, paused } = host.get();
    const chrome = ui && !host.hasAttribute('overlay');
    const opens = chrome && !host.hasAttribute('backdrop') && this.playground() !== undefined;
    this.view.showButtons(paused, chrome || (this.#stilled && !ui), opens);
  }

  #changed(): void {
    const host = this.#host;
    const { ui } = host.get();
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
