// Asks the compiled core for its parameter tables, so that typings, reference and thumbnails cannot drift from them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';

/** @typedef {import('../web/types.ts').Effect & { schema: import('../web/types.ts').Param[] }} Entry */

/**
 * @param {string} folder The build folder.
 * @returns {Promise<Entry[]>}
 */
export async function readCatalog(folder) {
  const module = await WebAssembly.compile(readFileSync(join(folder, 'figure.wasm')));
  // The loader is built for a page. Nothing that is called here uses more of one than these names.
  const page = createContext({
    module: {},
    exports: {},
    window: {},
    document: {},
    console,
    performance,
    TextDecoder,
    URL,
  });
  runInContext(readFileSync(join(folder, 'figure.cjs'), 'utf8'), page);
  /** @type {import('../web/engine/abi.ts').Core} */
  const core = await page.module.exports({
    /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  core._squall_catalog();
  const effects = /** @type {Entry[]} */ (structuredClone(core.reply));
  for (const effect of effects) {
    core._squall_open(core.stringToNewUTF8(`fx=${effect.name}`));
    core._squall_schema();
    effect.schema = /** @type {Entry['schema']} */ (structuredClone(core.reply));
  }
  return effects;
}
