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

export async function instantiate(
  canvas: HTMLCanvasElement,
  keys: EventTarget,
): Promise<[Core, Record<string, string | Uint8Array>]> {
  const [module, { createCore, files }] = await Promise.all([
    compiled(),
    import('./payload.ts').catch((error: unknown) => {
      throw new Error(`Squall's script did not download: ${causeOf(error)}.`);
    }),
  ]);
  const core = await new Promise<Core>((resolve, reject) => {
    createCore({
      canvas,
      keys,
      locateFile: (name) => name,
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
  return [core, files];
}
