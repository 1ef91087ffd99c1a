// Each recipe of docs/recipes.md as pasted, and its twin from Share.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { root } from '../../tools/shell.mjs';
import { difference, frames, get, pixel, screen, useBrowser } from '../browser/harness.mjs';
import { installedProject, snippet, tool } from './project.mjs';

const site = useBrowser();
const DARK = [16, 20, 28];
const near = (a, b) => a.every((value, i) => Math.abs(value - b[i]) <= 12);
const recipe = (name) => snippet(name, 'recipes');
const serve = (name, type, body) => site.routes.set(`/site/${name}`, { headers: { 'content-type': type }, body });

/** A dark page that holds `html`, with the files that the recipes name. */
async function paste(html, options) {
  const hero = new PNG({ width: 64, height: 36 });
  for (let i = 0; i < 64 * 36; i++) hero.data.set(i % 8 < 4 ? [200, 60, 40, 255] : [40, 90, 200, 255], 4 * i);
  serve('hero.jpg', 'image/png', PNG.sync.write(hero));
  const disc = '<circle cx="1" cy="1" r="1" fill="#f0a020"/>';
  serve('logo.svg', 'image/svg+xml', `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">${disc}</svg>`);
  serve('page.html', 'text/html', `<!doctype html><body style="margin:0;background:rgb(${DARK})">${html}`);
  const page = await site.newPage(options);
  await page.goto(`${site.origin}/site/page.html`);
  await page.scene.evaluate((scene) => customElements.whenDefined('squall-scene').then(() => scene.ready));
  assert.deepEqual(await page.scene.evaluate((scene) => scene.warnings), []);
  return page;
}

const pasteRecipe = (name, before = '') => paste(recipe('script') + before + recipe(name));

/** Moves the mouse over the scene, and says how much that changes the screen. */
async function stir(page) {
  const calm = await screen(page);
  for (const x of [60, 90, 120, 150]) await page.mouse.move(x, 50).then(() => frames(page, 2));
  await page.scene.evaluate((scene) => scene.pause());
  return difference(calm, await screen(page));
}

async function assertStrikes(page) {
  await page.scene.evaluate((scene) => scene.pause());
  await page.click('#from');
  await frames(page);
  const shown = await screen(page);
  const { x, y, width, height } = await page.locator('#to').boundingBox();
  await page.addStyleTag({ content: 'button { opacity: 0 }' });
  assert.ok(Math.min(...pixel(await screen(page), x + width / 2, y + height / 2)) > 220, 'it ends on the button');
  assert.ok(near(pixel(shown, 315, 175), DARK));
}

/** Serves a film that is red and then green. */
async function serveClip() {
  const page = await site.newPage();
  const bytes = await page.evaluate(async () => {
    const pen = document.createElement('canvas').getContext('2d');
    const recorder = new MediaRecorder(pen.canvas.captureStream(), { mimeType: 'video/webm;codecs=vp8' });
    const done = new Promise((resolve) => recorder.addEventListener('dataavailable', ({ data }) => resolve(data)));
    recorder.start();
    for (let i = 0; i < 24; i++) {
      Object.assign(pen, { fillStyle: i < 12 ? '#c00' : '#0c0' }).fillRect(0, 0, 300, 150);
      await new Promise((resume) => setTimeout(resume, 50));
    }
    recorder.stop();
    return [...new Uint8Array(await (await done).arrayBuffer())];
  });
  serve('clip.webm', 'video/webm', Buffer.from(bytes));
}

async function assertPlays(page) {
  for (const channel of [0, 1]) {
    await page.scene.evaluate(async (scene, wanted) => {
      for (let rgb = []; !(rgb[wanted] > rgb[1 - wanted] + 80); await new Promise(requestAnimationFrame)) {
        rgb = (await scene.toCanvas()).getContext('2d').getImageData(20, 20, 1, 1).data;
      }
    }, channel);
  }
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.waitForFunction(() => document.querySelector('video').paused);
}

test('a hero shows its picture behind its headline, and the pointer stirs it', { tags: ['slow'] }, async () => {
  const page = await pasteRecipe('hero');
  await page.scene.evaluate((scene) => scene.step(9));
  assert.ok(near(pixel(await screen(page), 10, 3), [200, 60, 40]));
  await page.dblclick('h1', { position: { x: 30, y: 15 } });
  assert.notEqual(await page.evaluate(() => String(getSelection())), '');
  await page.scene.evaluate((scene) => scene.step(9));
  assert.ok((await stir(page)) > 0.05);
});

test('a logo is sharp, with the page showing round it', async () => {
  const page = await pasteRecipe('logo');
  const shown = await screen(page);
  // The disc begins 60 pixels in.
  assert.ok(near(pixel(shown, 58, 60), DARK) && near(pixel(shown, 61, 60), [240, 160, 32]));
  assert.ok((await stir(page)) > 0.02);
});

test("a page-wide backdrop is stirred through the page's content", async () => {
  const page = await pasteRecipe('backdrop', '<main style="height: 100vh"></main>');
  assert.ok(near(pixel(await screen(page), 100, 50), DARK));
  assert.ok((await stir(page)) > 0.01);
});

test('a click sends lightning from one button to the other', async () => assertStrikes(await pasteRecipe('buttons')));

test('a video plays under the water, and pauses with it', { timeout: 120_000 }, async () => {
  await serveClip();
  await assertPlays(await pasteRecipe('video'));
});

test('in a reveal.js deck a figure is sharp, keeps its keys, and rests on another slide', async () => {
  for (const [name, type] of Object.entries({ 'reveal.mjs': 'text/javascript', 'reveal.css': 'text/css' })) {
    serve(name, type, readFileSync(join(root, 'node_modules/reveal.js/dist', name)));
  }
  const page = await paste(
    `${recipe('script')}<link rel="stylesheet" href="reveal.css">
    <div class="reveal" style="height: 100vh"><div class="slides">${recipe('slide')}<section>Next</section></div></div>
    <script type="module">import Reveal from './reveal.mjs'; window.deck = new Reveal({ scrollActivationWidth: 0 }); deck.initialize();</script>`,
    { width: 360, height: 270 },
  );
  await page.waitForFunction(() => {
    const canvas = document.querySelector('squall-scene').shadowRoot.querySelector('canvas');
    return canvas.width < 360 && Math.abs(canvas.width - canvas.getBoundingClientRect().width) < 5;
  });
  await page.locator('[type=range]').first().press('ArrowRight');
  assert.ok((await get(page)).rain > 1);
  assert.equal(await page.evaluate('deck.getIndices().h'), 0);
  await page.evaluate('deck.next()');
  await page.scene.evaluate(async (scene) => {
    for (let before; before !== scene.get().t; await new Promise((resume) => setTimeout(resume, 400))) {
      before = scene.get().t;
    }
  });
});

test("Share offers the recipes that suit the effect, with the scene's values", { tags: ['slow'] }, async () => {
  const offered = async (link) => {
    const page = await site.playground(`${link}&paused=1&quality=low`, { width: 400, height: 300 });
    await page.getByRole('button', { name: 'Share' }).click();
    const menu = page.getByRole('combobox', { name: 'Recipe' });
    const all = {};
    for (const name of await menu.locator('option').allTextContents()) {
      await menu.selectOption(name);
      all[name] = await page.getByLabel("The recipe's code").inputValue();
    }
    return all;
  };
  const [water, bolts] = [await offered('fx=water&preset=hero&scale=2'), await offered('fx=lightning&tint=ff8800')];
  const shared = ['Page-wide backdrop', 'reveal.js slide', 'React'];
  assert.deepEqual(Object.keys(water), ['Hero', 'Logo', 'Video under water', ...shared]);
  assert.deepEqual(Object.keys(bolts), ['Between buttons', ...shared]);
  assert.match(bolts.React, /params=\{"fx=lightning&tint=ff8800/);
  const hero = await paste(water.Hero);
  assert.equal((await get(hero)).scale, 2);
  assert.equal(await hero.textContent('squall-scene > h1'), 'Your headline');
  const page = await paste(bolts['Between buttons']);
  assert.equal((await get(page)).tint, '#ff8800');
  await assertStrikes(page);
});

test(
  'a strict React app compiles, renders on a server, hydrates, and keeps its waves as it renders again',
  { tags: ['slow'] },
  async () => {
    const project = installedProject();
    assert.ok(existsSync(project.path('node_modules/squall-scene/docs/recipes.md')), 'the package carries the docs');
    for (const name of ['react', 'react-dom', '@types']) {
      symlinkSync(join(root, 'node_modules', name), project.path('node_modules', name));
    }
    const app =
      "import { StrictMode } from 'react'; import { Pond } from './Pond.js'; const app = <StrictMode><Pond /></StrictMode>;";
    project.write({
      'Pond.tsx': recipe('Pond.tsx'),
      'wrong.tsx': `import 'squall-scene/react';
      export const hero = <squall-scene backdrop pointer="hover" fit="contain" className="hero"><h1>Hi</h1></squall-scene>;
      // @ts-expect-error
      export const wrong = <squall-scene pointer="hovre" />;`,
      'server.tsx': `${app} import { renderToString } from 'react-dom/server'; console.log(renderToString(app));`,
      'client.tsx': `${app} import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.getElementById('app'), app);`,
    });
    project.run(tool('tsc'), [
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--jsx',
      'react-jsx',
      'Pond.tsx',
      'wrong.tsx',
    ]);

    const options = { absWorkingDir: project.path(), bundle: true, format: 'esm', jsx: 'automatic' };
    await build({ ...options, entryPoints: ['server.tsx'], outfile: 'server.js', packages: 'external' });
    const html = project.run('node', ['server.js']).trim();
    assert.match(html, /<squall-scene params="fx=ripple&amp;rain=0" alt="A pond">/);

    // React's development build is the one that mounts twice and reports a mismatch.
    const define = { 'process.env.NODE_ENV': '"development"' };
    const client = await build({
      ...options,
      entryPoints: ['client.tsx'],
      external: ['squall-scene/react'],
      define,
      write: false,
    });
    serve('client.js', 'text/javascript', client.outputFiles[0].text);
    const page =
      await paste(`<script type="importmap">{ "imports": { "squall-scene/react": "./squall/squall.js" } }</script>
    <div id="app" style="width: 200px">${html}</div><script type="module" src="client.js"></script>`);
    await page.scene.evaluate((scene) => scene.pause());
    await page.getByRole('button', { name: 'Splash' }).click();
    await page.scene.evaluate((scene) => scene.step(0.2));
    const before = await get(page);
    await page.getByRole('button', { name: 'More rain' }).click();
    await page.waitForFunction(() => document.querySelector('squall-scene').get().rain === 2);
    assert.deepEqual(await get(page), { ...before, rain: 2 });
    assert.match(await page.scene.evaluate((scene) => scene.link()), /taps=/);
  },
);
