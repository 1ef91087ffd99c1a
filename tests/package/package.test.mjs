import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { build, createServer } from 'vite';
import { serve } from '../../tools/serve.mjs';
import { root } from '../../tools/shell.mjs';
import { systemProgram } from '../../tools/toolchain.mjs';
import { contrast, screen, useBrowser } from '../browser/harness.mjs';
import { installedProject, snippet, tool } from './project.mjs';

const project = installedProject();
const site = useBrowser();
const squall = (...args) => project.run(project.path('node_modules/.bin/squall'), args);

async function assertDraws(page) {
  await page.scene.scrollIntoViewIfNeeded();
  await page.scene.evaluate((scene) => customElements.whenDefined('squall-scene').then(() => scene.ready));
  await page.scene.evaluate((scene) => scene.pause());
  assert.ok(contrast(await screen(page.scene)) > 10);
  assert.deepEqual(await page.scene.evaluate((scene) => [scene.get().fx, scene.warnings]), ['water', []]);
}

/** Serves `folder` of the project. Themes ask for web fonts, which are not what is tested. */
async function visit(context, folder, path) {
  const { url, server } = await serve(project.path(folder), 0);
  context.after(() => server.close());
  const page = await site.newPage({ width: 400, height: 500 });
  await page.route(
    (to) => !to.href.startsWith(url),
    (route) => route.fulfill({ body: '' }),
  );
  await page.route('**/favicon.ico', (route) => route.fulfill({ body: '' }));
  await page.goto(url + path);
  return page;
}

/** Follows the home page's link, and says whether the page was kept. */
async function navigate(page) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => (window.kept = true));
  await page.getByRole('link', { name: 'Go on' }).click();
  await assertDraws(page);
  return page.evaluate(() => Boolean(window.kept));
}

test('copy upgrades its own files, and never touches anyone else’s', () => {
  squall('copy', 'site/squall');
  const old = 'export {};';
  project.write(
    { 'mine.txt': 'mine', 'chunk-OLD.js': old, 'chunk-EDITED.js': 'edited', '../outside.js': old },
    'site/squall',
  );
  const hash = createHash('sha256').update(old).digest('hex');
  const lines = ['chunk-OLD.js', 'chunk-EDITED.js', '../outside.js'].map((name) => `${hash}  ${name}\n`);
  appendFileSync(project.path('site/squall/.squall-files'), lines.join(''));
  squall('copy', 'site/squall');
  const kept = ['mine.txt', 'chunk-OLD.js', 'chunk-EDITED.js', '../outside.js'].filter((name) =>
    existsSync(project.path('site/squall', name)),
  );
  assert.deepEqual(kept, ['mine.txt', 'chunk-EDITED.js', '../outside.js']);

  project.write({ 'home/index.html': 'My home page' });
  assert.throws(() => squall('copy', 'home'), /Nothing was copied.*index\.html/);
  assert.deepEqual(readdirSync(project.path('home')), ['index.html']);
  assert.throws(() => squall('copy', 'home/index.html'), /not a folder/);
  assert.throws(() => squall('copy'), /Usage/);
});

test('serve takes its port from PORT and prints the address', async (context) => {
  const spare = createTcpServer().listen(0, '127.0.0.1');
  await once(spare, 'listening');
  const env = { ...project.env, PORT: String(spare.address().port) };
  const start = () => spawn(project.path('node_modules/.bin/squall'), ['serve'], { env });
  assert.match(String(await once(start().stderr, 'data')), /PORT=\d+.*in use/);
  await once(spare.close(), 'close');
  const server = start();
  context.after(() => server.kill());
  const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')));
  assert.equal(address, `http://127.0.0.1:${env.PORT}/`);
  assert.match(await (await fetch(address)).text(), /<squall-scene/);
});

test('it imports in Node, and its typings and manifest describe the element', () => {
  assert.equal(
    project.run('node', ['-e', "import('squall-scene').then((m) => console.log(typeof m.SquallScene))"]),
    'function\n',
  );
  project.write({
    'use.ts': `import 'squall-scene';
      const scene = document.querySelector('squall-scene')!;
      scene.set({ fx: 'ocean', wind: 12, view: 'lod' });
      scene.set(scene.get());
      // @ts-expect-error
      scene.set({ fx: 'ocean', wind: 'strong' });
      // @ts-expect-error
      scene.set({ wnid: 3 });
      export const height: number = scene.heightAt(0, 0) + scene.clientWidth;`,
  });
  project.run(tool('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'use.ts']);
  const { customElements } = JSON.parse(readFileSync(project.path('node_modules/squall-scene/package.json')));
  const [element] = JSON.parse(readFileSync(project.path('node_modules/squall-scene', customElements))).modules[0]
    .declarations;
  const reference = readFileSync(join(root, 'docs/element.md'), 'utf8');
  const names = [...element.attributes, ...element.members, ...element.events].map(({ name }) => name);
  assert.ok(names.length > 30);
  assert.deepEqual(
    names.filter((name) => !reference.includes(`\`${name}`)),
    [],
  );
});

test('the plain snippet draws', async (context) => {
  squall('copy', 'plain/squall');
  project.write({ 'plain/index.html': snippet('index.html') });
  await assertDraws(await visit(context, '.', 'plain/'));
});

test('it works through Vite, built and in development', { tags: ['slow'] }, async (context) => {
  const html =
    '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script><squall-scene params="fx=water"></squall-scene>';
  project.write({ 'index.html': html, 'main.js': snippet('main.js') }, 'app');
  const config = { root: project.path('app'), logLevel: 'error' };
  await build({ ...config, base: '/dist/' });
  await assertDraws(await visit(context, 'app', 'dist/'));

  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } });
  context.after(() => server.close());
  await server.listen();
  const page = await site.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await assertDraws(page);
});

test(
  'MkDocs Material draws a figure after instant navigation, under a sub-path',
  { tags: ['slow'] },
  async (context) => {
    const files = ['mkdocs.yml', 'overrides/main.html'].map((name) => [name, snippet(name)]);
    project.write(
      { ...Object.fromEntries(files), 'docs/index.md': '[Go on](water.md)', 'docs/water.md': snippet('water.md') },
      'mkdocs',
    );
    project.run('sh', ['-c', snippet('mkdocs')], 'mkdocs');
    project.run(systemProgram(['mkdocs'], ['mkdocs', 'mkdocs-material']), ['build', '-d', 'out/project'], 'mkdocs');
    assert.ok(await navigate(await visit(context, 'mkdocs/out', 'project/')));
  },
);

test('Sphinx draws a figure under a sub-path', { tags: ['slow'] }, async (context) => {
  const index = 'Home\n====\n\n.. toctree::\n\n   Go on <water>\n';
  project.write(
    {
      'conf.py': `${snippet('conf.py')}html_sidebars = {"**": []}\n`,
      'index.rst': index,
      'water.rst': snippet('water.rst'),
    },
    'sphinx',
  );
  project.run('sh', ['-c', snippet('sphinx')], 'sphinx');
  project.run(systemProgram(['sphinx-build'], ['python3-sphinx']), ['-q', '.', '../sphinx-out/project'], 'sphinx');
  await navigate(await visit(context, 'sphinx-out', 'project/'));
});

test('VitePress draws a figure after client-side navigation, under a sub-path', { tags: ['slow'] }, async (context) => {
  const config = '.vitepress/config.mjs';
  project.write(
    { [config]: snippet(config), 'index.md': '[Go on](water.md)', 'water.md': snippet('water.md') },
    'vitepress',
  );
  project.run('sh', ['-c', snippet('vitepress')], 'vitepress');
  symlinkSync(join(root, 'node_modules'), project.path('vitepress/node_modules'));
  project.run(tool('vitepress'), ['build', '--outDir', '../vitepress-out/project'], 'vitepress');
  assert.ok(await navigate(await visit(context, 'vitepress-out', 'project/')));
});
