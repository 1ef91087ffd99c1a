// A figure changes only when someone means it to, and loses nothing while it is out of sight.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { frames, get, pixel, screen, swipe, useBrowser } from './harness.mjs';
import { png } from './picture-files.mjs';

const site = useBrowser();
const figure = (params, more = '') => `<squall-scene params="quality=low&paused=1&${params}" ${more}></squall-scene>`;
const ready = (page) => page.scene.evaluate((scene) => scene.ready);
const FILLER = '<div style="height:3000px"></div>';

test('scrolling past a figure by touch changes nothing, whatever the finger lands on', { tags: ['slow'] }, async () => {
  const page = await site.host(figure('fx=ripple', 'controls="drop"') + FILLER, { height: 260, hasTouch: true });
  await ready(page);
  const link = () => page.scene.evaluate((scene) => scene.link());
  for (const [fx, start] of [
    ['ripple', [150, 200]],
    ['ripple', [100, 120]],
    ['water', [100, 120]],
    ['lightning', [280, 120]],
  ]) {
    await page.scene.evaluate((scene, name) => (scrollTo(0, 0), scene.set({ fx: name })), fx);
    await frames(page);
    const before = await link();
    await swipe(page, start, [3, -100]);
    assert.ok(await page.evaluate(() => scrollY > 0));
    assert.equal(await link(), before);
  }
});

test('a backdrop that cannot start leaves the content as it would be without it', async () => {
  const page = await site.host(
    '<squall-scene backdrop><h1 style="margin:0;padding:50px">Headline</h1></squall-scene>',
    {
      init: () => (HTMLCanvasElement.prototype.getContext = () => null),
    },
  );
  assert.match(await page.scene.evaluate((scene) => scene.ready.catch(String)), /WebGL2/);
  const failed = await screen(page);
  await page.scene.evaluate((scene) => scene.replaceWith(...scene.children));
  assert.ok(failed.data.equals((await screen(page)).data));
});

test("the docs' backdrop has room, and no frame shows before its image", async () => {
  const [, example] = /```html \[hero\]\n([^]*?)```/.exec(readFileSync('docs/recipes.md', 'utf8'));
  const image = Promise.withResolvers();
  const asked = Promise.withResolvers();
  const page = await site.host(example.replace('fx=ripple', 'fx=ripple&quality=low&paused=1'), {
    height: 300,
    before: (opening) =>
      opening.route(
        '**/hero.jpg',
        (route) => (asked.resolve(), image.promise.then(() => route.fulfill({ body: png() }))),
      ),
  });
  await asked.promise;
  await frames(page);
  assert.ok((await page.scene.boundingBox()).height >= 150);
  assert.deepEqual(pixel(await screen(page), 14, 30), [255, 255, 255]);
  image.resolve();
  await ready(page);
  const [red, green] = pixel(await screen(page), 14, 30);
  assert.ok(red > 2 * green);
});

test('in a flex row or a shrink-wrapped box a figure takes the room that there is', async () => {
  const page = await site.host(
    `${FILLER}<div style="display:flex">${figure('').repeat(2)}</div><div style="float:left">${figure('', 'controls="drop"')}</div>`,
  );
  const sizes = await page
    .locator('squall-scene')
    .evaluateAll((all) => all.map((each) => [each.clientWidth, each.clientHeight > 80]));
  assert.deepEqual(sizes, [
    [152, true],
    [152, true],
    [304, true],
  ]);
});

test('out of sight, with its engine lent on or gone, a figure answers, reports changes, undoes and keeps a small still', async () => {
  const page = await site.host(figure('fx=water') + FILLER + figure('fx=ripple'));
  await ready(page);
  await page.scene.evaluate((scene) => {
    scene.set({ scale: 3 });
    scene.set({ fx: 'ripple', drop: 9 });
    scrollTo(0, 9999);
  });
  const other = page.locator('squall-scene').last();
  await other.evaluate((scene) => scene.ready);
  assert.ok(await page.scene.evaluate((scene) => scene.shadowRoot.querySelector('canvas').width <= 160));
  await other.evaluate((scene) => scene.remove());
  await frames(page);

  const found = await page.scene.evaluate(async (scene) => {
    const pause = () => new Promise((done) => setTimeout(done, 20));
    let changes = 0;
    scene.addEventListener('change', () => changes++);
    const height = scene.heightAt(0, 0);
    await pause();
    const idle = changes;
    scene.set({ drop: 12 });
    const { drop } = scene.get();
    await pause();
    const undone = [scene.undo(), scene.get().drop, scene.undo(), scene.get().scale];
    await pause();
    return { answers: Number.isFinite(height), idle, drop, undone, changes };
  });
  assert.deepEqual(found, { answers: true, idle: 0, drop: 12, undone: [true, 9, true, 3], changes: 2 });
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction(
    () => document.querySelector('squall-scene').shadowRoot.querySelector('canvas').width === 304,
  );
  assert.partialDeepStrictEqual(await get(page), { fx: 'water', scale: 3 });
});

test("early properties apply, Reset returns to the author's value, load() keeps the clock and step() goes any distance", async () => {
  const page = await site.host(
    `<squall-scene></squall-scene><script>Object.assign(document.querySelector('squall-scene'),
      { params: 'fx=water&scale=3&t=5&paused=1&quality=low', controls: 'scale' })</script>`,
    { height: 260 },
  );
  await ready(page);
  await page.getByRole('textbox').fill('5');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Reset Scale' }).click();
  assert.equal((await get(page)).scale, 3);
  await page.scene.evaluate((scene) => (scene.load('fx=lightning'), scene.step(600)));
  assert.partialDeepStrictEqual(await get(page), { fx: 'lightning', t: 605 });
  await assert.rejects(
    page.scene.evaluate((scene) => scene.step(-1)),
    /goes forward/,
  );
});
