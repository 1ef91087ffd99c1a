// The file in which saved presets are exported. It holds names and links only, so no picture can leave in it.

const FORMAT = 'squall-presets';
export const VERSION = 1;
/** About 200,000 presets. The limit applies to all that is held too, so whatever is exported can be imported. */
export const MAX_FILE_BYTES = 50e6;

export interface Saved {
  name: string;
  /** A link's key list. */
  link: string;
}

/** Keeps only what a preset is made of. Older entries also have a thumbnail, which may show a private picture. */
export function toSaved(item: unknown): Saved | undefined {
  const { name, link } = (item ?? {}) as Record<string, unknown>;
  return typeof name === 'string' && typeof link === 'string' ? { name, link } : undefined;
}

export function writeFile(presets: Saved[]): Blob {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, presets }, null, 2);
  return new Blob([text, '\n'], { type: 'application/json' });
}

function parse(bytes: ArrayBuffer): { format?: unknown; version?: unknown; presets?: unknown } | null {
  let text;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Error('it is not text in UTF-8. If it is in Latin-1 or UTF-16, save it again as UTF-8', { cause: error });
  }
  if (text.trim() === '') throw new Error('it is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not valid JSON (${(error as Error).message})`, { cause: error });
  }
}

/** Throws with the cause when it is not a presets file. `damaged` numbers the entries that could not be read. */
export async function readFile(blob: Blob): Promise<{ presets: Saved[]; damaged: number[] }> {
  if (blob.size > MAX_FILE_BYTES) throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
  const file = parse(await blob.arrayBuffer());
  if (file?.format !== FORMAT || !Array.isArray(file.presets)) throw new Error('it is not a file of Squall presets');
  if (file.version !== VERSION && file.version !== String(VERSION)) {
    const found = JSON.stringify(file.version)?.slice(0, 20);
    const version = found ? `format version ${found}` : 'no "version"';
    throw new Error(`it has ${version}, and this Squall reads version ${VERSION}`);
  }
  const read = file.presets.map(toSaved);
  return {
    presets: read.filter((each) => each !== undefined),
    damaged: read.flatMap((each, i) => (each ? [] : i + 1)),
  };
}
