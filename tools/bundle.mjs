// Writes dist/ from the compiled core, the shaders, the assets and web/.
import { hash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { build, buildSync, transformSync } from 'esbuild';
import { ROOMY } from '../web/playground/roomy.ts';
import { CORES, SINGLE_CORES } from './cores.mjs';
import { overlayFont } from './font.mjs';
import { manual, manualStyle } from './manual.mjs';
import { bundleModules } from './modules.mjs';
import { readShaders, shadersOf } from './shaders.mjs';
import { root } from './shell.mjs';
import { listThumbnails, thumbnailFolder } from './thumbnails.mjs';

export const dist = join(root, process.env.SQUALL_DIST ?? 'dist');

const PAGES = { 'web/playground/index.html': 'index.html', 'web/embed/index.html': 'embed/index.html' };
const PAGE_ENTRIES = [
  'web/playground/playground.ts',
  'web/playground/playground.css',
  'web/embed/embed.ts',
  'web/embed/embed.css',
];

/**
 * Each address is a literal, by which other bundlers find the file.
 * @param {Record<string, string>} wasm File names by core.
 */
function coresModule(wasm) {
  const entries = CORES.map((name) => {
    const files = `squall:files/${name in SINGLE_CORES ? name : 'all'}`;
    const scripts = `Promise.all([import('./${name}.cjs'), import('${files}')])`;
    return `${name}: { wasm: () => new URL('./${wasm[name]}', import.meta.url), scripts: () => ${scripts} }`;
  });
  return `export default { ${entries.join(', ')} };`;
}

/**
 * @param {string} core The build folder.
 * @param {Record<string, string>} wasm File names by core.
 * @returns {import('esbuild').Plugin}
 */
function generatedModules(core, wasm) {
  return {
    name: 'squall',
    setup(plugin) {
      plugin.onResolve({ filter: /^squall:/ }, ({ path }) => ({ path, namespace: 'squall' }));
      plugin.onLoad({ filter: /:files/, namespace: 'squall' }, ({ path }) => {
        const own = { ...SINGLE_CORES, all: [''] }[basename(path)];
        return { contents: `export default ${JSON.stringify(own ? shadersOf(own) : readShaders())};` };
      });
      plugin.onLoad({ filter: /cores$/, namespace: 'squall' }, () => ({
        contents: coresModule(wasm),
        resolveDir: core,
      }));
      plugin.onLoad({ filter: /workers$/, namespace: 'squall' }, () => ({ contents: workersModule() }));
      // A stylesheet that a script imports is for a shadow root, and arrives as text.
      plugin.onResolve({ filter: /\.css$/ }, ({ path, resolveDir, kind }) =>
        kind === 'import-statement' ? { path: join(resolveDir, path), namespace: 'text' } : undefined,
      );
      plugin.onLoad({ filter: /./, namespace: 'text' }, async ({ path }) => {
        const { code } = await plugin.esbuild.transform(readFileSync(path), { loader: 'css', minify: true });
        return { contents: code, loader: 'text' };
      });
    },
  };
}

/** Each encoder is one classic script, which a worker can run from any origin. */
function workersModule() {
  const entries = ['gif', 'png', 'video'].map((name) => {
    const entryPoints = [join(root, `web/record/workers/${name}.ts`)];
    const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, write: false });
    const file = emit(`${name}-encoder.js`, outputFiles[0]?.contents ?? new Uint8Array());
    return `${name}: () => new URL('./${file}', import.meta.url)`;
  });
  return `export default { ${entries.join(', ')} };`;
}

/**
 * Writes a file into dist/ with its content's hash in its name.
 * @param {string} name
 * @param {Uint8Array} content
 * @returns {string} The name it got.
 */
function emit(name, content) {
  const stamp = hash('sha256', content).slice(0, 8).toUpperCase();
  const hashed = `${basename(name, extname(name))}-${stamp}${extname(name)}`;
  writeFileSync(join(dist, hashed), content);
  return hashed;
}

/**
 * @param {string} name An entry point's output, which no other file imports.
 * @param {import('esbuild').OutputFile[]} outputs
 * @returns {[string, string]} The name, and the name with its hash.
 */
function emitEntry(name, outputs) {
  return [name, emit(name, outputs.find(({ path }) => basename(path) === name)?.contents ?? new Uint8Array())];
}

/**
 * Links that start every download a page is sure to need at once, instead of each after the last.
 * @param {import('esbuild').Metafile} metafile
 * @param {Record<string, string>} wasm File names by core.
 * @returns {string}
 */
function preloads({ outputs }, wasm) {
  const scripts = (/** @type {string} */ entry) =>
    Object.entries(outputs)
      .filter(([, { entryPoint }]) => entryPoint?.endsWith(entry))
      .flatMap(([path, { imports }]) => [{ path, kind: 'import-statement' }, ...imports])
      .filter(({ kind }) => kind === 'import-statement')
      .map(({ path }) => basename(path));
  const shared = new Set([
    ...scripts('playground.ts').slice(1),
    ...scripts('squall:files/all'),
    ...scripts('engine/engine.ts'),
    ...scripts('element/input.ts'),
  ]);
  const cores = Object.entries({ playground: ROOMY, figure: `not (${ROOMY})` }).flatMap(([name, media]) => [
    `<link rel="preload" as="fetch" crossorigin media="${media}" href="${wasm[name]}" />`,
    `<link rel="modulepreload" media="${media}" href="${scripts(`${name}.cjs`)[0]}" />`,
  ]);
  return [...cores, ...[...shared].map((name) => `<link rel="modulepreload" href="${name}" />`)].join('\n    ');
}

/**
 * @param {string} core The build folder.
 * @param {boolean} minify
 */
export async function bundle(core, minify) {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, 'embed'), { recursive: true });
  const wasm = Object.fromEntries(
    CORES.map((name) => [name, emit(`${name}.wasm`, readFileSync(join(core, `${name}.wasm`)))]),
  );
  const font = emit('inter.ttf', await overlayFont());
  const thumbnails = Object.fromEntries(
    listThumbnails().map((file) => {
      const name = file.replace(/\..*/, '');
      return [name, emit(`${name}.webp`, readFileSync(join(thumbnailFolder, file)))];
    }),
  );
  const { metafile, outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['web/squall.ts', ...PAGE_ENTRIES],
    entryNames: '[name]',
    outdir: dist,
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: ['chrome110', 'firefox115', 'safari16.4'],
    minify,
    metafile: true,
    loader: { '.glsl': 'text' },
    define: {
      FONT_FILE: JSON.stringify(`./${font}`),
      THUMBNAILS: JSON.stringify(thumbnails),
    },
    plugins: [generatedModules(core, wasm)],
  });

  const entries = PAGE_ENTRIES.map((path) => basename(path).replace(/\.ts$/, '.js'));
  for (const { path, contents } of outputFiles) if (!entries.includes(basename(path))) writeFileSync(path, contents);
  const slots = Object.fromEntries(entries.map((name) => emitEntry(name, outputFiles)));
  slots.preload = preloads(metafile, wasm);
  const guard = transformSync(readFileSync(join(root, 'web/playground/guard.ts')), {
    loader: 'ts',
    format: 'iife',
    minify,
  });
  slots['guard.js'] = emit('guard.js', Buffer.from(guard.code));
  slots['icon.svg'] = emit('icon.svg', readFileSync(join(root, 'assets', 'icon.svg')));
  slots.poster = emit('poster.webp', readFileSync(join(root, 'assets', 'poster.webp')));
  slots.manual = emit('manual.html', Buffer.from(manual(emit('manual.css', manualStyle()))));
  await bundleModules(core, dist, minify);
  copyFileSync(join(root, 'LICENSE'), join(dist, 'LICENSE.txt'));
  copyFileSync(join(root, 'NOTICES.txt'), join(dist, 'NOTICES.txt'));
  for (const [source, target] of Object.entries(PAGES)) {
    const template = readFileSync(join(root, source), 'utf8');
    writeFileSync(
      join(dist, target),
      template.replace(/\{\{(.+?)\}\}/g, (_, name) => slots[name] ?? ''),
    );
  }
}
