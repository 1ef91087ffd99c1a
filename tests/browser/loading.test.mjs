// A page that shows one of the small effects downloads only that one, until it needs more.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrast, difference, frame, useBrowser } from './harness.mjs';

const site = useBrowser();
const figure = (keys) => `<squall-scene style="width:128px" params="paused=1&quality=low&${keys}"></squall-scene>`;

/** `page.cores` names the WebAssembly files that it has asked for. */
async function open(body) {
  const cores = [];
  const note = (request) => cores.push(...(/\w+(?=-\w+\.wasm$)/.exec(request.url()) ?? []));
  const page = await site.host(body, { before: (opening) => opening.on('request', note) });
  await page.scene.evaluate((scene) => scene.ready);
  return Object.assign(page, { cores });
}

test('each small core has every shader that its effect can ask for', { tags: ['slow'] }, async () => {
  for (const fx of ['ripple', 'water', 'lightning']) {
    const page = await open(figure(`fx=${fx}`));
    await page.scene.evaluate(async (scene) => {
      const choices = scene.schema().filter(({ key, type }) => type === 'choice' && key !== 'fx');
      for (const { key, options } of choices) {
        const before = scene.get()[key];
        for (const option of options) await (scene.set({ [key]: option }), scene.toCanvas());
        scene.set({ [key]: before });
      }
      await scene.setImage(await scene.toBlob());
    });
    assert.deepEqual(page.cores, [fx]);
  }
});

test('a figure answers at once for another effect, draws it, and keeps what it and its neighbour had', async () => {
  const page = await open(figure('fx=ripple&drop=9') + figure('fx=ripple&floor=tiles&t=0.4'));
  const neighbour = { scene: page.locator('squall-scene').last() };
  await page.scene.evaluate((scene) => (scene.tap(0.3, 0.4), scene.step(0.2)));
  const [own, other] = [await frame(page), await frame(neighbour)];
  const atOnce = await page.scene.evaluate((scene) => {
    window.changed = new Promise((resolve) => scene.addEventListener('change', resolve));
    scene.set({ fx: 'ocean', wind: 11, boat: false, island: false });
    return { ...scene.get(), height: scene.heightAt(3, 4), link: scene.link(), shader: scene.shaders()[0]?.name };
  });
  assert.partialDeepStrictEqual(atOnce, { fx: 'ocean', wind: 11, shader: 'sea' });
  assert.match(atOnce.link, /fx=ocean.*wind=11/);
  await page.evaluate(() => window.changed);
  assert.ok(contrast(await frame(page)) > 10);
  assert.equal(await page.scene.evaluate((scene) => scene.heightAt(3, 4)), atOnce.height);
  assert.deepEqual(page.cores, ['ripple', 'figure']);

  assert.ok(await page.scene.evaluate((scene) => scene.undo()));
  assert.ok(difference(await frame(page), own) < 0.1);
  assert.ok(difference(await frame(neighbour), other) < 0.1);
});

test('a page of several effects downloads one core', async () => {
  const page = await open(figure('fx=water') + figure('FX=Lightning'));
  assert.deepEqual(page.cores, ['figure']);
});

test('when the other effects do not download, the figure says so, and a retry keeps its values', async () => {
  const page = await open(figure('fx=water'));
  await page.route('**/figure-*.wasm', (route) => route.fulfill({ status: 503 }));
  await page.scene.evaluate((scene) => scene.set({ fx: 'lightning', targets: 2 }));
  await page.getByText(/did not download.*503/).waitFor();
  await page.unrouteAll();
  await page.locator('[part~=message] button').dispatchEvent('click');
  await page.scene.evaluate((scene) => scene.ready);
  assert.partialDeepStrictEqual(await page.scene.evaluate((scene) => scene.get()), { fx: 'lightning', targets: 2 });
  page.problems = page.problems.filter((problem) => !problem.includes('503'));
});
