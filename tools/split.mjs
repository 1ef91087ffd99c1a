// Moves the code that only the ImGui overlay reaches into a second WebAssembly module, which shares the first one's
// memory and function table. Figures never download it, and the playground draws before it arrives.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './shell.mjs';
import { emscripten } from './toolchain.mjs';

// The ways into the overlay: its methods (src/app/overlay.hpp), and the callbacks that only it and ImGui register.
const ENTRIES =
  /squall::app::Overlay::|squall::ui::.*Measurements::(figure|plot)|SettingsHandler_(Read|Write)|ImFontAtlasBuild/;
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals'].map(
  (name) => `--enable-${name}`,
);

/**
 * @param {string} text The module as WebAssembly text.
 * @returns {string[]} The functions that nothing but the overlay can call.
 */
function overlayFunctions(text) {
  const namesIn = (/** @type {string} */ source, /** @type {RegExp} */ pattern) =>
    [...source.matchAll(pattern)].map((match) => match[1] ?? '');
  const [head = '', ...bodies] = text.split(/^ \(func \$/m);
  const callees = new Map(bodies.map((body) => [body.slice(0, body.search(/\s/)), namesIn(body, /call \$([^\s)]+)/g)]));
  const roots = [
    ...namesIn(head, /\(export .*\(func \$([^\s)]+)/g),
    ...namesIn(/^ \(elem .*/m.exec(head)?.[0] ?? '', /\$([^\s)]+)/g),
  ];
  const kept = new Set(roots.filter((name) => !ENTRIES.test(name)));
  for (const name of kept) for (const callee of callees.get(name) ?? []) if (!ENTRIES.test(callee)) kept.add(callee);
  return [...callees.keys()].filter((name) => !kept.has(name));
}

/**
 * Writes main.wasm and overlay.wasm beside core.wasm, which must have function names.
 * @param {string} folder
 * @param {boolean} keepNames
 */
export function splitOverlay(folder, keepNames) {
  const [whole = '', main = '', overlay = '', list = ''] = [
    'core.wasm',
    'main.wasm',
    'overlay.wasm',
    'overlay.txt',
  ].map((name) => join(folder, name));
  if ((statSync(overlay, { throwIfNoEntry: false })?.mtimeMs ?? 0) > statSync(whole).mtimeMs) return;
  const binaryen = join(run('em-config', ['BINARYEN_ROOT'], { env: emscripten() }).trim(), 'bin');
  writeFileSync(list, overlayFunctions(run(join(binaryen, 'wasm-dis'), [whole])).join('\n'));
  const outputs = ['-o1', main, '-o2', overlay, '--export-prefix=%', ...(keepNames ? ['-g'] : [])];
  run(join(binaryen, 'wasm-split'), [whole, ...FEATURES, `--split-funcs=@${list}`, ...outputs]);
}
