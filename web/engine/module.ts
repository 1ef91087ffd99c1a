// Downloads and compiles the WebAssembly module once for the page, and makes instances of it.
import { causeOf } from '../dom.ts';
import type { Core } from './abi.ts';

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

const compiled = once(async () => {
  const bytes = await download(new URL(WASM_FILE, import.meta.url), 'WebAssembly file');
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    if (/policy|CSP/i.test(causeOf(error))) {
      throw new Error("This page's Content Security Policy blocks WebAssembly: it needs 'wasm-unsafe-eval'.", {
        cause: error,
      });
    }
    throw new Error(
      'The WebAssembly file is damaged, or this browser is too old (Squall needs Chrome 111, Firefox 119 or Safari 16.4).',
      { cause: error },
    );
  }
});

export const font = once(() => download(new URL(FONT_FILE, import.meta.url), 'font'));

const overlay = once(async () =>
  WebAssembly.compile(await download(new URL(OVERLAY_FILE, import.meta.url), 'overlay')),
);

// Stands in for each of the overlay's functions until its module replaces them in the table.
const placeholder = new Proxy(
  {},
  {
    get: () => () => {
      throw new WebAssembly.RuntimeError('the overlay was called before it was loaded');
    },
  },
);

export interface Instance {
  core: Core;
  files: Record<string, string | Uint8Array>;
  /** Adds the overlay's code to this instance, and gives its font. */
  loadOverlay(): Promise<Uint8Array>;
}

export async function instantiate(canvas: HTMLCanvasElement, keys: EventTarget): Promise<Instance> {
  const [module, { createCore, files }] = await Promise.all([
    compiled(),
    import('./payload.ts').catch((error: unknown) => {
      throw new Error(`Squall's script did not download: ${causeOf(error)}.`);
    }),
  ]);
  let primary: WebAssembly.Exports = {};
  const core = await new Promise<Core>((resolve, reject) => {
    createCore({
      canvas,
      keys,
      locateFile: (name) => name,
      instantiateWasm: (imports, done) =>
        void WebAssembly.instantiate(module, { ...imports, placeholder }).then((instance) => {
          primary = instance.exports;
          done(instance);
        }, reject),
    }).then(resolve, reject);
  });
  const loadOverlay = once(async () => {
    const [code, bytes] = await Promise.all([overlay(), font()]);
    await WebAssembly.instantiate(code, { primary });
    return bytes;
  });
  return { core, files, loadOverlay };
}
