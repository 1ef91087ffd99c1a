// Saved presets: their file format, and their keeping in the browser.

const FORMAT = 'squall-presets';
const VERSION = 1;
const PREFIX = 'squall.preset.';
export const MAX_FILE_BYTES = 20e6;
const MAX_PRESETS = 2000;

export interface Saved {
  name: string;
  /** A link's key list. */
  link: string;
  /** A data URL. */
  thumbnail?: string;
}

function toSaved(item: unknown): Saved | undefined {
  const { name, link, thumbnail } = (item ?? {}) as Record<string, unknown>;
  if (typeof name !== 'string' || typeof link !== 'string') return undefined;
  // Any other address would make the page fetch from wherever a file says.
  const inline = typeof thumbnail === 'string' && /^data:image\/(jpeg|png|webp);base64,/.test(thumbnail);
  return inline ? { name, link, thumbnail } : { name, link };
}

export function writeFile(presets: Saved[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, presets }, null, 2)}\n`;
}

/** Throws with the cause when it is not a presets file. `damaged` numbers the entries that could not be read. */
export function readFile(text: string): { presets: Saved[]; damaged: number[] } {
  let file: { format?: unknown; version?: unknown; presets?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not valid JSON in UTF-8 (${(error as Error).message})`, { cause: error });
  }
  if (file?.format !== FORMAT || !Array.isArray(file.presets)) throw new Error('it is not a file of Squall presets');
  if (Number(file.version) !== VERSION) {
    throw new Error(`it has format version ${JSON.stringify(file.version)}, and this Squall reads version ${VERSION}`);
  }
  if (file.presets.length > MAX_PRESETS) throw new Error(`it holds more than the limit of ${MAX_PRESETS} presets`);
  const read = file.presets.map(toSaved);
  return {
    presets: read.filter((each) => each !== undefined),
    damaged: read.flatMap((each, i) => (each ? [] : i + 1)),
  };
}

/**
 * Each preset has a storage key of its own, so two tabs never write over each other's, and one damaged entry hides no
 * other. What storage refuses is held in memory until the page closes.
 */
export class Store {
  readonly unstored: Map<string, Saved> = new Map();

  /** By id, oldest first. */
  all(): [string, Saved][] {
    const found = new Map<string, Saved>();
    for (const [key, text] of this.#attempt(() => Object.entries(localStorage)) ?? []) {
      const preset = key.startsWith(PREFIX) ? toSaved(this.#attempt(() => JSON.parse(text))) : undefined;
      if (preset) found.set(key.slice(PREFIX.length), preset);
    }
    return [...new Map([...found, ...this.unstored])].toSorted(([a], [b]) => (a < b ? -1 : 1));
  }

  /** Returns whether it is stored for good. */
  put(preset: Saved, id = this.#newId()): boolean {
    const { name, link } = preset;
    const write = (value: Saved): boolean | undefined =>
      this.#attempt(() => {
        localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...value }));
        return true;
      });
    const stored = write(preset) ?? write({ name, link }) ?? false;
    if (stored) this.unstored.delete(id);
    else this.unstored.set(id, preset);
    return stored;
  }

  remove(id: string): void {
    this.unstored.delete(id);
    this.#attempt(() => localStorage.removeItem(PREFIX + id));
  }

  #lastTime = 0;
  #newId(): string {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return `${this.#lastTime}-${Math.random().toString(36).slice(2)}`;
  }

  #attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      return undefined;
    }
  }
}
