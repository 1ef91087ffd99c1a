// Writes squall-scene/sim and squall-scene/three into dist/. Each is one file that holds its WebAssembly.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { deflateAsync } from '@gfx/zopfli';
import { build } from 'esbuild';
import { expand } from '../web/shaders/expand.ts';
import { readShaders } from './shaders.mjs';
import { root } from './shell.mjs';

/** Each is web/NAME/NAME.ts, and a link target of cmake/WebApp.cmake. */
export const MODULES = ['sim', 'three'];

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
      plugin.onResolve({ filter: /^squall:/ }, ({ path }) => ({
        path: path.replace('squall:', ''),
        namespace: 'core',
      }));
      plugin.onLoad({ filter: /./, namespace: 'core' }, async ({ path }) => {
        const bytes = readFileSync(join(core, `${path}.wasm`));
        return { contents: hard ? await deflateAsync(bytes, {}) : deflateRawSync(bytes), loader: 'base64' };
      });
    },
  };
}

/**
 * A stage arrives as text, with its includes in place and without comments. Those of web/three/shaders wrap the shipped
 * ones, and name each other with "./".
 * @returns {import('esbuild').Plugin}
 */
function shaderStages() {
  const own = join(root, 'web', 'three', 'shaders');
  const files = {
    ...readShaders(),
    ...Object.fromEntries(readdirSync(own).map((name) => [`./${name}`, readFileSync(join(own, name), 'utf8')])),
  };
  return {
    name: 'shaders',
    setup(plugin) {
      plugin.onLoad({ filter: /\.(vert|frag)$/ }, ({ path }) => {
        const text = expand(`#include "./prelude.glsl"\n${readFileSync(path, 'utf8')}`, (each) => files[each] ?? '');
        return { contents: text.replaceAll(/ *\/\/.*|^\s+/gm, ''), loader: 'text' };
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
    plugins: [packedCores(core, minify), shaderStages()],
  });
}
