// The pictures on saved presets. Each is drawn from the preset's link, so it shows what the preset opens.
import { make } from '../dom.ts';
import type { Engine } from '../engine/engine.ts';
import { pool } from '../engine/pool.ts';

const SIZE = { width: 256, height: 144 };

/** Draws them as their cards come into view, on an engine that lives until `stop()`. */
export class Previews {
  /** Data URLs by link. */
  readonly #drawn = new Map<string, string>();
  readonly #links = new WeakMap<Element, string>();
  readonly #waiting = new Set<Element>();
  readonly #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.#waiting[isIntersecting ? 'add' : 'delete'](target);
    if (!this.#working) void this.#work();
  });
  #engine: Engine | undefined;
  #working = false;
  #wanted = false;

  /** The picture, or a blank that will be replaced by it. */
  of(link: string): HTMLElement {
    this.#wanted = true;
    const src = this.#drawn.get(link);
    if (src) return make('img', { src, alt: '', ...SIZE });
    const blank = make('i');
    this.#links.set(blank, link);
    this.#observer.observe(blank);
    return blank;
  }

  /** Forgets the blanks handed out so far. */
  clear(): void {
    this.#observer.disconnect();
    this.#waiting.clear();
  }

  stop(): void {
    this.clear();
    this.#wanted = false;
    this.#engine?.destroy();
    this.#engine = undefined;
  }

  async #work(): Promise<void> {
    this.#working = true;
    try {
      for (const blank of this.#waiting) {
        const engine = (this.#engine ??= await pool.createPrivate());
        if (!this.#waiting.delete(blank)) continue;
        const link = this.#links.get(blank) ?? '';
        if (!this.#drawn.has(link)) this.#drawn.set(link, draw(engine, link));
        this.#observer.unobserve(blank);
        blank.replaceWith(this.of(link));
        await new Promise((resume) => setTimeout(resume));
      }
    } catch {
      this.stop(); // The cards keep their names, and the next opening tries again.
    }
    if (!this.#wanted) this.stop(); // The engine may have arrived since.
    this.#working = false;
  }
}

function draw(engine: Engine, link: string): string {
  const canvas = make('canvas');
  engine.resize(SIZE, 1);
  engine.restore(link, true);
  engine.set({ paused: true, t: 0, quality: 'medium' });
  if (!engine.copyTo(canvas)) throw new Error('The context is lost.');
  const url = canvas.toDataURL('image/jpeg', 0.85);
  canvas.width = 0;
  return url;
}
