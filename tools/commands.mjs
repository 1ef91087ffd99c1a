import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { bundle, dist } from './bundle.mjs';
import { readCatalog } from './catalog.mjs';
import { compile } from './compile.mjs';
import { format, lint } from './lint.mjs';
import { SHOWCASE, renderPictures } from './pictures.mjs';
import { reference } from './reference.mjs';
import { servePlayground } from './serve.mjs';
import { Problem, announce, root, run } from './shell.mjs';
import { buildSite } from './site.mjs';
import { nodeTests, unitTests } from './test.mjs';
import { renderThumbnails } from './thumbnails.mjs';
import { gcc } from './toolchain.mjs';
import { writeTypings } from './typings.mjs';

/**
 * @param {string[]} args `--dev` links in seconds and leaves out typings and new thumbnails; `--thumbnails` renders all.
 * @returns {Promise<import('./catalog.mjs').Entry[]>}
 */
async function build(args) {
  const dev = args.includes('--dev');
  const all = args.includes('--thumbnails');
  const core = compile(dev ? 'dev' : 'release');
  await bundle(core, !dev);
  const catalog = await readCatalog(core);
  if ((all || !dev) && (await renderThumbnails(catalog, dist, all))) await bundle(core, !dev);
  if (!dev) writeTypings(catalog, dist);
  announce('Wrote dist/');
  return catalog;
}

/** @param {import('./test.mjs').Count[]} counts */
function conclude(...counts) {
  const [passed, failed] = /** @type {const} */ (['passed', 'failed']).map((key) =>
    counts.reduce((sum, count) => sum + count[key], 0),
  );
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed === 0 ? 0 : 1;
}

/** @type {Record<string, (args: string[]) => unknown>} */
export const commands = {
  build,
  async start(args) {
    await build(args);
    await servePlayground(dist);
  },
  async test() {
    gcc(); // An old compiler is named now, and not after the build.
    await build([]);
    conclude(unitTests([]), nodeTests(['browser', 'package'], 'not slow'), await lint([]));
  },
  async 'test-slow'() {
    await build([]);
    conclude(nodeTests(['browser', 'package'], 'slow'));
  },
  async 'test-long'() {
    await build([]);
    conclude(nodeTests(['long']));
  },
  unit: (args) => conclude(unitTests(args)),
  lint: async (args) => conclude(await lint(args)),
  format,
  async generate(args) {
    writeFileSync(join(root, 'docs', 'parameters.md'), reference(await build([...args, '--thumbnails'])));
    await renderPictures(dist, SHOWCASE);
    const env = { ...process.env, GOLDENS: 'write' };
    run(process.execPath, ['--test', 'tests/browser/goldens.test.mjs'], { env, show: true });
  },
  async site([base = '/']) {
    if (!base.startsWith('/')) throw new Problem(`The site's path must start with "/", unlike "${base}".`);
    await build([]);
    announce(`Wrote ${relative(root, buildSite(base))}/`);
  },
  async bench(args) {
    await build([]);
    run(process.execPath, ['tests/bench/run.mjs', ...args], { show: true });
  },
};
