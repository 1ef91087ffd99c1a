// Downloads and compiles a WebAssembly module once for the page, and makes instances of it.
import cores from 'squall:cores';
import { causeOf } from '../dom.ts';
import type { Core } from './abi.ts';

/** The link targets. `figure` draws every effect, and `playground` has the overlay too. The rest each draw one. */
export type CoreName = 'figure' | 'playground' | 'ripple' | 'water' | 'lightning';

/** Remembers a promise until it fails, so that a retry starts afresh. */
function once<T>(start: () => Promise<T>): () => Promise<T> {
  let pending: Promise<T> | undefined;
  return () =>
    (pending ??= start().catch((error: unknown) => {
      pending = undefined;
      throw error;
    }));
}

async function download(url: URL, what: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new Error(`Squall's ${what} did not download: ${causeOf(error)}.`, { cause: error });
  }
}

/** Names the cause when an import fails. */
export function script<T>(loading: Promise<T>): Promise<T> {
  return loading.catch((error: unknown) => {
    throw new Error(`Squall's script did not download: ${causeOf(error)}.`);
  });
}

async function compile(name: CoreName): Promise<WebAssembly.Module> {
  const bytes = await download(cores[name].wasm(), 'WebAssembly file');
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    if (/policy|CSP/i.test(causeOf(error))) {
      throw new Error("This page's Content Security Policy blocks WebAssembly: it needs 'wasm-unsafe-eval'.", {
        cause: error,
      });
    }
    throw new Error(
      'The WebAssembly file is damaged, or this browser is too old (Squall needs Chrome 111, Firefox 119 or Safari 17.2).',
      { cause: error },
    );
  }
}

const compilers: Partial<Record<CoreName, () => Promise<WebAssembly.Module>>> = {};
// A closure made in instantiate() would keep that call's canvas, and so its instance, alive.
const compiled = (name: CoreName): Promise<WebAssembly.Module> => (compilers[name] ??= once(() => compile(name)))();

export const font = once(() => download(new URL(FONT_FILE, import.meta.url), 'font'));

export interface Instance {
  core: Core;
  files: Record<string, string>;
}

export async function instantiate(name: CoreName, canvas: HTMLCanvasElement, keys: EventTarget): Promise<Instance> {
  const [module, [{ default: createCore }, { default: files }]] = await Promise.all([
    compiled(name),
    script(cores[name].scripts()),
  ]);
  const core = await new Promise<Core>((resolve, reject) => {
    createCore({
      canvas,
      keys,
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
  return { core, files };
}
