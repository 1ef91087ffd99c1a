// Reloading, exporting, resetting and sharing lose nothing and change nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, frame, get, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const STILL = 'paused=1&quality=low';
const link = (page) => page.scene.evaluate((scene) => scene.link());
const set = (page, values) => page.scene.evaluate((scene, changes) => scene.set(changes), values);

test("a reload, and another link in the same tab, keep each effect's values and seed", async () => {
  const page = await site.playground(`fx=water&${STILL}`);
  await set(page, { scale: 3, seed: 7 });
  await set(page, { fx: 'lightning', branches: 9, seed: 8 });
  await page.reload(); // Before the address has caught up.
  await page.scene.evaluate((scene) => scene.ready);
  assert.partialDeepStrictEqual(await get(page), { fx: 'lightning', branches: 9, seed: 8 });
  await page.keyboard.press('Control+z');
  assert.partialDeepStrictEqual(await get(page), { fx: 'water', scale: 3, seed: 7 });

  await page.evaluate((keys) => void (location.hash = keys), `fx=lightning&${STILL}`);
  await page.waitForFunction(() => document.querySelector('squall-scene').get().fx === 'lightning');
  await set(page, { fx: 'water' });
  assert.partialDeepStrictEqual(await get(page), { scale: 3, seed: 7 });
});

test(
  'a dragged wake is in a PNG of another shape and in a film, and outlives both and the saving of a preset',
  { tags: ['slow'] },
  async () => {
    const page = await site.playground(`opening=0&leaves=0&${STILL}`, { height: 300 });
    const tall = { width: 60, height: 120 };
    const level = await frame(page, tall);
    await page.mouse.move(20, 110);
    await page.mouse.down();
    for (let x = 40; x <= 200; x += 20) {
      await page.mouse.move(x, 110);
      await page.scene.evaluate((scene) => scene.step(0.03));
    }
    await page.mouse.up();
    const before = await frame(page);
    const exported = await frame(page, tall);
    assert.ok(difference(level, exported) > 0.5);
    const filmed = await page.scene.evaluate(
      (scene, size) => scene.film(size, async (next) => [...next(0).getContext('2d').getImageData(0, 0, 60, 120).data]),
      tall,
    );
    assert.ok(difference(exported, { ...tall, data: filmed }) < difference(level, exported) / 3);

    await page.getByRole('button', { name: 'Presets' }).click();
    await page.locator('#preset-name').fill('Wake');
    await page.keyboard.press('Enter');
    await page.locator('#saved img').waitFor();
    assert.equal(difference(before, await frame(page)), 0);
  },
);

test(
  'deleted barrels stay deleted; Reset all clears them and the steering, keeps the quality, and can be undone',
  { tags: ['slow'] },
  async () => {
    const page = await site.playground(`fx=ocean&click=barrel&${STILL}`, { height: 320 });
    await page.mouse.click(60, 170);
    assert.match(await link(page), /floats=/);
    await page.keyboard.press('Delete');
    await page.scene.evaluate((scene) => scene.set({ t: 1 }));
    assert.doesNotMatch(await link(page), /floats=/);

    await page.mouse.click(60, 170);
    await page.keyboard.down('ArrowLeft');
    await page.scene.evaluate((scene) => scene.step(0.5) ?? scene.link());
    await page.keyboard.up('ArrowLeft');
    const steered = await link(page);
    assert.match(steered, /track=.*floats=/);
    await page.getByRole('button', { name: 'Tune' }).click();
    await page.getByRole('button', { name: 'Reset all' }).click();
    assert.match(await link(page), /#v=1&fx=ocean&quality=low&paused=1&t=1.5&end$/);
    await page.getByRole('button', { name: 'Undo' }).click();
    assert.equal(await link(page), steered);
  },
);

test('a preset shows the same whenever it is picked, and a coil stands in the middle', async () => {
  const page = await site.playground(`ui=0&${STILL}`);
  await show(page, 'fx=lightning&preset=coil&quality=low');
  const fresh = await frame(page);
  await show(page, 'fx=lightning&preset=chain&t=77.7&taps=77.6x9&quality=medium');
  await set(page, { preset: 'coil', quality: 'low' });
  assert.equal(difference(fresh, await frame(page)), 0);

  for (const keys of ['preset=coil', 'preset=globe', 'preset=chain&form=coil', 'preset=chain&form=globe']) {
    await show(page, `fx=lightning&${keys}&quality=low`);
    const [x, , z] = await page.scene.evaluate((scene) => scene.bolts()[0][0]);
    assert.ok(Math.hypot(x, z) < 15, `${keys}: a bolt starts at ${x}, ${z}`);
  }
});

test('"This moment" opens paused, and no link hides the controls', async () => {
  const page = await site.playground('fx=water&quality=low');
  await page.getByRole('button', { name: 'Share' }).click();
  assert.match(await page.getByLabel('Link', { exact: true }).inputValue(), /&paused=1&/);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !document.querySelector('squall-scene').get().paused);
  await set(page, { ui: false, scale: 2 });
  await page.waitForURL(/scale=2/);
  assert.doesNotMatch(page.url() + (await link(page)), /ui=/);
});

test("a link's bolts and taps show in a picture of any shape", { tags: ['slow'] }, async () => {
  const page = await site.host(`<squall-scene params="fx=water&${STILL}" loading="eager"></squall-scene>`);
  await page.scene.evaluate((scene) => scene.ready);
  const [TALL, WIDE] = [
    [72, 156],
    [240, 135],
  ];
  const shape = (size) =>
    page.scene.evaluate(async (scene, [width, height]) => {
      scene.params = 'fx=water&paused=1&quality=low';
      Object.assign(scene.style, { width: `${width}px`, height: `${height}px` });
      while ((await scene.toCanvas()).width !== width) await new Promise(requestAnimationFrame);
    }, size);

  const bolts = [];
  for (const size of [TALL, WIDE]) {
    await shape(size);
    bolts.push(
      await page.scene.evaluate((scene) => {
        scene.params = 'fx=storm&yaw=170&t=28.538&paused=1';
        const found = scene.bolts();
        scene.params = 'fx=water&paused=1&quality=low';
        return found;
      }),
    );
  }
  assert.ok(bolts[0].length > 0);
  assert.deepEqual(bolts[0], bolts[1]);

  for (const [keys, from, to, at] of [
    ['fx=ripple&opening=0', TALL, WIDE, [0.5, 0.92]],
    ['fx=water&wildlife=0', WIDE, TALL, [0.95, 0.56]],
    ['fx=ocean&boat=0&wind=2', TALL, WIDE, [0.5, 0.97]],
  ]) {
    await shape(from);
    const shared = await page.scene.evaluate(
      (scene, [params, x, y]) => {
        scene.open(params);
        scene.tap(x, y);
        scene.step(0.3);
        return scene.link().split('#')[1];
      },
      [`${keys}&${STILL}`, ...at],
    );
    await shape(to);
    const open = (params) => page.scene.evaluate((scene, text) => scene.open(text), params).then(() => frame(page));
    const shown = difference(await open(shared), await open(shared.replace(/taps=[^&]*&/, '')));
    assert.ok(shown > 0.1, `${shared} differs by ${shown}`);
  }
});
