import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { readCatalog } from '../../tools/catalog.mjs';
import { GLYPHS } from '../../tools/font.mjs';
import { reference } from '../../tools/reference.mjs';
import { serve } from '../../tools/serve.mjs';
import { root } from '../../tools/shell.mjs';
import { buildSite } from '../../tools/site.mjs';
import { contrast, screen, useBrowser } from '../browser/harness.mjs';

const site = useBrowser();
const catalog = await readCatalog(join(root, 'build/release'));
const read = (path) => readFileSync(join(root, path), 'utf8');

test('the parameter reference is current (npm run generate)', () => {
  assert.equal(read('docs/parameters.md'), reference(catalog));
});

test("the overlay's font has every character of the tables", () => {
  assert.deepEqual(
    Array.from(JSON.stringify(catalog)).filter((glyph) => !GLYPHS.includes(glyph)),
    [],
  );
});

test('every figure in the docs has alt text, a clean link and controls that exist', async () => {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const tags = pages.flatMap(
    (name) =>
      read(`docs/${name}`)
        .replace(/^```[^]*?^```/gm, '')
        .match(/^<squall-scene [^]*?<\/squall-scene>/gm) ?? [],
  );
  assert.ok(tags.length > 15);
  const page = await site.playground('paused=1&ui=0&fx=water', { width: 32, height: 18 });
  const faults = await page.scene.evaluate((scene, html) => {
    const figures = new DOMParser().parseFromString(html, 'text/html').querySelectorAll('squall-scene');
    return [...figures].flatMap((figure) => {
      scene.params = figure.getAttribute('params');
      const keys = (figure.getAttribute('controls') ?? '').split(' ').filter(Boolean);
      const unknown = keys.filter((key) => !scene.schema().some((param) => param.key === key && param.active));
      return [...scene.warnings, ...unknown, ...(figure.getAttribute('alt') ? [] : ['no alt'])].map(
        (fault) => `${scene.params}: ${fault}`,
      );
    });
  }, tags.join(''));
  assert.deepEqual(faults, []);
});

test(
  'the docs site builds with no dead link, draws its figures and leads to the playground',
  { tags: ['slow'] },
  async (context) => {
    buildSite('/site/');
    const { url, server } = await serve(join(root, 'build'), 0);
    context.after(() => server.close());
    const page = await site.newPage({ width: 400, height: 700 });
    await page.goto(`${url}site/docs/water.html`);
    await page.scene.scrollIntoViewIfNeeded();
    await page.scene.evaluate((scene) => scene.ready);
    assert.ok(contrast(await screen(page.scene)) > 10);
    assert.equal(
      await page
        .locator('a:text-is("Playground"), a:has(:text-is("Playground"))')
        .first()
        .evaluate((link) => link.href),
      `${url}site/`,
    );
  },
);

test('figures and a phone keep to their gzipped weights, without the overlay, and load only from their own folder', async () => {
  for (const [path, fx, limit] of [
    ['embed/', 'ripple', 160_000],
    ['embed/', 'water', 160_000],
    ['embed/', 'lightning', 160_000],
    ['embed/', 'storm', 350_000],
    ['', 'water', 350_000],
  ]) {
    const page = await site.newPage({ width: path ? 200 : 390, height: 200 });
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(`${site.url}${path}#fx=${fx}&paused=1&quality=low`);
    await page.scene.evaluate((scene) => scene.ready);
    await page.waitForLoadState('networkidle');
    assert.deepEqual(
      responses
        .map((response) => response.url())
        .filter((url) => !url.startsWith(site.url) || /playground-\w+\.wasm/.test(url)),
      [],
    );
    const bodies = await Promise.all(responses.map((response) => response.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
    assert.ok(bytes < limit, `${path}#fx=${fx} takes ${bytes} bytes`);
  }
});
