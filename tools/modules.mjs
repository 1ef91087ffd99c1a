// Writes squall-scene/sim and squall-scene/three into dist/. Each is one file that holds its WebAssembly.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { deflateAsync } from '@gfx/zopfli';
import { build } from 'esbuild';
import { root } from './shell.mjs';

/** Each is web/NAME/NAME.ts, and a link target of cmake/WebApp.cmake. */
export const MODULES = ['sim'];

/**
 * Deflating before base64 keeps the script, once gzipped, as small as the WebAssembly file would be.
 * @param {string} core The build folder.
 * @param {boolean} hard Zopfli is slow, and saves 5%.
 * @returns {import('esbuild').Plugin}
 */
function packedCores(core, hard) {
  return {
    name: 'cores',
    setup(plugin) {
      plugin.onResolve({ filter: /^squall:/ }, ({ path }) => ({ path: path.replace('squall:', ''), namespace: 'core' }));
      plugin.onLoad({ filter: /./, namespace: 'core' }, async ({ path }) => {
        const bytes = readFileSync(join(core, `${path}.wasm`));
        return { contents: hard ? await deflateAsync(bytes, {}) : deflateRawSync(bytes), loader: 'base64' };
      });
    },
  };
}

/**
 * @param {string} core The build folder.
 * @param {string} dist
 * @param {boolean} minify
 */
export async function bundleModules(core, dist, minify) {
  await build({
    absWorkingDir: root,
    entryPoints: MODULES.map((name) => `web/${name}/${name}.ts`),
    entryNames: '[name]',
    outdir: dist,
    bundle: true,
    format: 'esm',
    target: ['chrome110', 'firefox115', 'safari16.4'],
    external: ['three'],
    minify,
    plugins: [packedCores(core, minify)],
  });
}
