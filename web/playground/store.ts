// Saved presets, as the browser keeps them.
import { MAX_FILE_BYTES, type Saved, VERSION, toSaved, writeFile } from './presets-file.ts';

const PREFIX = 'squall.preset.';

/** Undefined where storage is blocked or full, or an entry is damaged. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function write(id: string, preset: Saved): boolean {
  const entry = JSON.stringify({ version: VERSION, ...preset });
  return attempt(() => localStorage.setItem(PREFIX + id, entry) ?? true) ?? false;
}

/**
 * Each preset has a storage key of its own, so two tabs never write over each other's, and one damaged entry hides no
 * other. What storage refuses is held in memory until the page closes.
 */
export class Store {
  readonly unstored: Map<string, Saved> = new Map();
  #lastTime = 0;

  /** By id, oldest first. */
  all(): [string, Saved][] {
    const found = new Map<string, Saved>();
    for (const [key, text] of attempt(() => Object.entries(localStorage)) ?? []) {
      const entry = key.startsWith(PREFIX) ? attempt(() => JSON.parse(text)) : undefined;
      const preset = toSaved(entry);
      if (!preset) continue;
      const id = key.slice(PREFIX.length);
      found.set(id, preset);
      // Older entries have a thumbnail, which takes thirty times the room of the rest.
      if (entry.thumbnail) write(id, preset);
    }
    return [...new Map([...found, ...this.unstored])].toSorted(([a], [b]) => (a < b ? -1 : 1));
  }

  /** Returns how many of them storage refused. Throws, and adds none, if all together could not be exported. */
  add(presets: Saved[]): number {
    if (writeFile([...this.all().map(([, preset]) => preset), ...presets]).size > MAX_FILE_BYTES) {
      throw new Error(`your presets would pass the limit of ${MAX_FILE_BYTES / 1e6} MB in all`);
    }
    let refused = 0;
    for (const preset of presets) {
      const id = this.#newId();
      if (refused === 0 && write(id, preset)) continue;
      this.unstored.set(id, preset);
      refused++;
    }
    return refused;
  }

  /** Returns whether it is stored for good. */
  put(id: string, preset: Saved): boolean {
    const stored = write(id, preset);
    if (stored) this.unstored.delete(id);
    else this.unstored.set(id, preset);
    return stored;
  }

  remove(id: string): void {
    this.unstored.delete(id);
    attempt(() => localStorage.removeItem(PREFIX + id));
  }

  #newId(): string {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return `${this.#lastTime}-${Math.random().toString(36).slice(2)}`;
  }
}
