// A figure's edited materials. They are kept on the page's side, so they outlast any engine or context.
import type { Figure } from '../element/figure.ts';
import type { Presenter } from '../element/presenter.ts';
import type { Engine } from '../engine/engine.ts';
import { pool } from '../engine/pool.ts';
import { ShaderError, findFaults } from './check.ts';
import { editsOf } from './edits-of.ts';
import { MATERIALS, materialsOf, pathOf } from './materials.ts';

const MAX_LENGTH = 100_000;
/** Windows resets a GPU after 2 s. A device that is merely slow gets a multiple of its slowest frame, up to a limit. */
const HANG_MS = { least: 1500, most: 10_000, multiple: 4 };
const HUNG = 'The GPU stopped answering while it ran an edited shader';

/** An edit that has compiled, and that the GPU has yet to get through. */
interface Trial {
  name: string;
  before: string | undefined;
  failure?: Error;
}

export class Edits {
  /** What is drawn with, by material. */
  readonly sources: Map<string, string> = new Map();

  readonly #host: Element;
  readonly #figure: Figure;
  readonly #warn: (message: string) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #trial: Trial | undefined;
  #waitingSince: number | undefined;
  #slowest = 0;

  constructor(host: Element, presenter: Presenter) {
    this.#host = host;
    this.#figure = presenter.figure;
    this.#warn = (message) => presenter.report(message);
    editsOf.set(host, this);
  }

  /** Whether the GPU is long overdue with a frame. */
  get hanging(): boolean {
    const waited = this.#waitingSince === undefined ? 0 : performance.now() - this.#waitingSince;
    const patience = Math.min(Math.max(HANG_MS.least, HANG_MS.multiple * this.#slowest), HANG_MS.most);
    return Math.max(waited, this.#slowest) > patience;
  }

  /** The edits with which a frame has been finished. */
  get proven(): Map<string, string> {
    const sources = new Map(this.sources);
    if (this.#trial) put(sources, this.#trial.name, this.#trial.before);
    return sources;
  }

  /** Calls take their turns. */
  set(name: string, source: string | null): Promise<void> {
    if (!MATERIALS.includes(name)) {
      throw new RangeError(`There is no material "${name}". There are: ${MATERIALS.join(', ')}.`);
    }
    if (source !== null && typeof source !== 'string') throw new TypeError('setShader() takes text, or null.');
    if (source && source.length > MAX_LENGTH) {
      throw new RangeError(`A material may have up to ${MAX_LENGTH} characters, and this has ${source.length}.`);
    }
    const done = this.#queue.then(() => this.#set(name, source?.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Call after each frame. A context that is lost while a frame is overdue was lost to an edit. */
  async watch(engine: Engine): Promise<void> {
    if (this.#waitingSince !== undefined || this.sources.size === 0) return;
    const since = (this.#waitingSince = performance.now());
    const finished = await engine.finished();
    const hung = !finished && this.hanging;
    this.#waitingSince = undefined;
    if (finished) this.#slowest = Math.max(this.#slowest, performance.now() - since);
    if (hung) this.withdraw(HUNG);
  }

  /** Takes back the edit on trial, or else all of them. False if there is none. */
  withdraw(cause: string): boolean {
    const trial = this.#trial;
    if (this.sources.size === 0) return false;
    this.#trial = undefined;
    this.#slowest = 0;
    if (trial) {
      put(this.sources, trial.name, trial.before);
      trial.failure = new Error(`${cause}, so the edit was taken back.`);
    } else {
      this.sources.clear();
      this.#warn(`${cause}, so the built-in shaders are back.`);
    }
    this.#figure.change((engine) => engine.useEdits(this));
    return true;
  }

  async #set(name: string, wanted: string | undefined): Promise<void> {
    const figure = this.#figure;
    // A core that draws one effect has only the files that it uses.
    const included = wanted?.match(/(?<=^#include ").+(?=")/gm) ?? [];
    const suffices = (engine: Engine): boolean =>
      materialsOf(engine.values()).includes(name) && included.every((path) => engine.files[path]);
    if (!(await figure.hold(suffices))) await pool.need('figure');
    const shipped = await figure.hold((engine) => engine.files[pathOf(name)]);
    const source = wanted === shipped ? undefined : wanted;
    if (source !== undefined) await this.#check(name, source);
    const trial: Trial = (this.#trial = { name, before: this.sources.get(name) });
    put(this.sources, name, source);
    this.#slowest = 0;
    figure.change((engine) => engine.useEdits(this, true));
    try {
      // One lost context may be chance.
      if (!(await this.#drawn()) && !trial.failure && !(await this.#drawn())) this.withdraw(HUNG);
    } finally {
      this.#trial = undefined;
    }
    if (trial.failure) throw trial.failure;
    this.#host.dispatchEvent(new CustomEvent('shader', { detail: { name, source: source ?? null } }));
  }

  async #check(name: string, source: string): Promise<void> {
    const faults = await this.#figure.hold((engine) => findFaults(engine, name, source));
    if (!faults) return this.#check(name, source);
    if (faults.length > 0) throw new ShaderError(name, faults);
  }

  /** Whether the GPU got through a frame with the latest sources. */
  #drawn(): Promise<boolean> {
    return this.#figure.hold(async (engine) => {
      await this.#figure.drawNow();
      while (engine.core._squall_shaders_pending() && this.#figure.engine === engine) {
        await new Promise((resume) => setTimeout(resume, 20));
        await this.#figure.drawNow();
      }
      return engine.finished();
    });
  }
}

function put(sources: Map<string, string>, name: string, source: string | undefined): void {
  if (source === undefined) sources.delete(name);
  else sources.set(name, source);
}
