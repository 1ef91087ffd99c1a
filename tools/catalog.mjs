// Asks the compiled core for its parameter tables, so that typings, reference and thumbnails cannot drift from them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {import('../web/types.ts').Effect & { schema: import('../web/types.ts').Param[] }} Entry */

/**
 * @param {string} folder The build folder.
 * @returns {Promise<Entry[]>}
 */
export async function readCatalog(folder) {
  // The loader names these two as event targets when it starts, and nothing that is called here uses them.
  const loader = `const document = {}, window = {};${readFileSync(join(folder, 'core.js'), 'utf8')}`;
  const { default: createCore } = await import(`data:text/javascript,${encodeURIComponent(loader)}`);
  const module = await WebAssembly.compile(readFileSync(join(folder, 'core.wasm')));
  /** @type {import('../web/engine/abi.ts').Core} */
  const core = await createCore({
    locateFile: String,
    /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  /** @type {Entry[]} */
  const effects = JSON.parse(core.UTF8ToString(core._squall_catalog()));
  for (const effect of effects) {
    core._squall_open(core.stringToNewUTF8(`fx=${effect.name}`));
    effect.schema = JSON.parse(core.UTF8ToString(core._squall_schema()));
  }
  return effects;
}
