// The examples of docs/modules.md and Share's code, with the package installed from its tarball.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build, createServer } from 'vite';
import { serve } from '../../tools/serve.mjs';
import { root } from '../../tools/shell.mjs';
import { frames, pixel, screen, useBrowser } from '../browser/harness.mjs';
import { installedProject, snippet, tool } from './project.mjs';

const site = useBrowser();
const project = installedProject();
const example = (name) => snippet(name, 'modules');
for (const name of ['package.json', 'build']) {
  cpSync(join(root, 'node_modules/three', name), project.path('node_modules/three', name), { recursive: true });
}
symlinkSync(join(root, 'node_modules/@types'), project.path('node_modules/@types'));

const quick = (code) => code.replace("Ocean.create('", "Ocean.create('quality=low&");

/** Opens the example, and finds its orange crate on blue water. */
async function assertAfloat(url) {
  const page = await site.newPage({ width: 96, height: 54 });
  await page.route('**/favicon.ico', (route) => route.fulfill({ body: '' }));
  await page.goto(url);
  await page.click('canvas');
  await page.waitForLoadState('networkidle');
  await frames(page);
  const shown = await screen(page);
  const column = (x) => Array.from({ length: 27 }, (_, y) => pixel(shown, x, 18 + y));
  assert.ok(column(48).some(([red, , blue]) => red > blue + 40));
  assert.ok(column(5).filter(([red, , blue]) => blue > red + 20).length > 15);
  await page.close();
}

test('the three.js example runs with only an import map', async (context) => {
  project.write({ 'index.html': example('index.html'), 'main.js': quick(example('main.js')) });
  const { url, server } = await serve(project.path(), 0);
  context.after(() => server.close());
  await assertAfloat(url);
});

test('it runs through Vite, built and in development', { tags: ['slow'] }, async (context) => {
  const html = example('index.html').replace(/<script type="importmap">[^]*?<\/script>/, '');
  project.write({ 'index.html': html, 'main.js': quick(example('main.js')) }, 'app');
  const config = { root: project.path('app'), logLevel: 'error' };
  await build({ ...config, base: '/dist/' });
  const built = await serve(project.path('app'), 0);
  context.after(() => built.server.close());
  await assertAfloat(`${built.url}dist/`);

  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } });
  context.after(() => server.close());
  await server.listen();
  await assertAfloat(server.resolvedUrls.local[0]);
});

test('the server example runs in Node, from at most 60 kB gzipped', () => {
  project.write({ 'server.js': example('server.js') });
  const [heights, ...lengths] = project.run('node', ['server.js']).trim().split(' ');
  assert.deepEqual([JSON.parse(heights).filter((height) => Math.abs(height) > 0).length, ...lengths], [2, '6', '6']);
  const bytes = gzipSync(readFileSync(project.path('node_modules/squall-scene/dist/sim.js'))).length;
  assert.ok(bytes <= 60_000, `${bytes} bytes`);
});

test("Share's code holds the scene's link, and compiles strictly with the examples", { tags: ['slow'] }, async () => {
  const page = await site.playground('fx=ocean&wind=13&seed=7&paused=1&quality=low', { width: 200, height: 300 });
  const height = await page.scene.evaluate((scene) => scene.seek(10).then(() => scene.heightAt(0, 0)));
  await page.getByRole('button', { name: 'Share' }).click();
  const field = page.getByLabel('Code for your own scene');
  const inThree = await field.inputValue();
  await page.getByRole('combobox', { name: 'Module' }).selectOption('Simulation');
  assert.match(inThree, /Ocean.create\(".*wind=13/);
  project.write({
    'shared.ts': await field.inputValue(),
    'scene.ts': `import { Mesh, Scene } from 'three'; const [scene, model] = [new Scene(), new Mesh()];
      ${inThree}
      console.log(scene.children.length, Math.abs(model.position.y - ocean.heightAt(0, 0)) < 1, ocean.warnings);
      // @ts-expect-error
      () => ocean.float(model, { draught: 1 });`,
    'main.ts': example('main.js'),
    'server.ts': example('server.js'),
  });
  assert.ok(Math.abs(project.run('node', ['shared.ts']) - height) < 1e-3);
  assert.equal(project.run('node', ['scene.ts']), '1 true []\n');
  const sources = ['shared.ts', 'scene.ts', 'main.ts', 'server.ts'];
  project.run(tool('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', ...sources]);
});
