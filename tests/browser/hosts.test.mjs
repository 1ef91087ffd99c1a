// What host pages do to a figure: frameworks, transforms, other windows, scrollers, printers and shortcuts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrast, frames, screen, useBrowser } from './harness.mjs';
import { drawsSoon, watch } from './probes.mjs';

const site = useBrowser();
const POND = 'fx=ripple&opening=0&life=2&quality=low&ui=0';
const ready = (scene) => scene.evaluate((each) => each.ready);
const lastTap = (page) =>
  page.scene.evaluate((scene) => /taps=(?:.*\/)?([^&]*)/.exec(scene.link())[1].split('x').map(Number));

test('every property that is set before the script has loaded applies', async () => {
  const values = {
    params: 'fx=water&paused=1&quality=low',
    backdrop: true,
    pointer: 'none',
    fit: 'contain',
    position: 'left',
    playground: '/play/',
  };
  const page = await site.host(
    `<squall-scene style="height:90px"></squall-scene><script>Object.assign(document.querySelector('squall-scene'), ${JSON.stringify(values)})</script>`,
  );
  await ready(page.scene);
  assert.deepEqual(
    await page.scene.evaluate((scene) => scene.getAttributeNames().slice(1).toSorted()),
    Object.keys(values).toSorted(),
  );
  assert.match(await page.scene.evaluate((scene) => scene.link()), /\/play\/#v=1&fx=water/);
});

test('writing params again keeps the clock, the waves and a pause, unless it names a time', async () => {
  const page = await site.host(`<squall-scene params="${POND}"></squall-scene>`);
  await ready(page.scene);
  const [first, same, changed, back, timed] = await page.scene.evaluate((scene, link) => {
    scene.pause();
    scene.tap(0.5, 0.5);
    scene.step(0.3);
    return [undefined, link, `${link}&tint=ff0000`, link, `${link}&t=0&paused=1`].map((params) => {
      if (params) scene.params = params;
      const height = scene.heightAt(0.05, 0);
      const { t, tint, paused } = scene.get();
      return { t, tint, paused, height };
    });
  }, POND);
  assert.ok(first.height !== 0 && first.paused);
  assert.deepEqual([same, changed, back], [first, { ...first, tint: '#ff0000' }, first]);
  assert.deepEqual([timed.t, timed.height], [0, 0]);
});

test('a transformed figure is sharp at its size on screen, and taps land under the pointer', async () => {
  const mark = '<b style="position:absolute;left:25%;top:70%"></b>';
  const page = await site.host(
    `<div style="position:absolute;left:140px;top:150px;width:120px;transform:scale(2)"><squall-scene params="${POND}&paused=1"></squall-scene>${mark}</div>`,
    { width: 400, height: 400 },
  );
  await ready(page.scene);
  for (const [transform, width] of [
    ['scale(2)', 240],
    ['rotate(70deg) scale(-1.5, 1.5)', 180],
    ['perspective(200px) rotateY(40deg) scale(2)'],
  ]) {
    const { x, y } = await page.evaluate((value) => {
      document.querySelector('div').style.transform = value;
      return document.querySelector('b').getBoundingClientRect().toJSON();
    }, transform);
    if (width)
      await page.waitForFunction(
        (wanted) => document.querySelector('squall-scene').shadowRoot.querySelector('canvas').width === wanted,
        width,
      );
    await page.mouse.click(x, y);
    const [, across, , down] = await lastTap(page);
    assert.ok(Math.hypot(across + 0.25, down - (0.2 * 9) / 16) < 0.012, `${transform}: ${across}, ${down}`);
  }
});

test('a figure keeps its styles, draws and takes taps in a pop-out window, and comes back', async () => {
  const page = await site.host(
    `<squall-scene style="width:240px" controls="rain" params="${POND}&rain=5"></squall-scene>`,
  );
  await ready(page.scene);
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => {
      window.figure = document.querySelector('squall-scene');
      window.open('', '', 'width=320,height=240').document.body.append(window.figure);
    }),
  ]);
  const runs = async () => {
    const start = await page.evaluate(() => window.figure.get().t);
    await page.waitForFunction((t) => window.figure.get().t > t + 0.1, start, { polling: 50 });
  };
  await runs();
  const picture = popup.locator('.picture');
  assert.equal((await picture.boundingBox()).height, 135);
  assert.equal(await popup.locator('.control').evaluate((row) => getComputedStyle(row).display), 'grid');
  assert.ok(contrast(await screen(picture)) > 10);
  await picture.click();
  assert.match(await page.evaluate(() => window.figure.link()), /taps=/);
  await page.evaluate(() => document.body.append(window.figure));
  await popup.close();
  await runs();
  assert.equal((await page.locator('.picture').boundingBox()).height, 135);
});

test(
  'in a scroller the next figure preloads and a far one waits; hidden ones draw nothing',
  { tags: ['slow'] },
  async () => {
    const figure =
      '<squall-scene style="flex:none;width:160px;height:90px" params="fx=water&quality=low"></squall-scene>';
    for (const direction of ['row', 'column']) {
      const [slot, gap] = [
        '<p style="flex:none;margin:0;width:160px;height:90px"></p>',
        '<p style="flex:0 0 900px"></p>',
      ];
      const page = await site.host(
        `<div style="display:flex;flex-direction:${direction};overflow:hidden;width:160px;height:90px">${slot}${figure}${gap}${figure}</div>`,
        { init: watch },
      );
      await ready(page.scene);
      assert.equal(await drawsSoon(page), 0);
      assert.deepEqual(
        await page
          .locator('squall-scene')
          .last()
          .evaluate((scene) => scene.get()),
        {},
      );
      await page.scene.evaluate((scene) => scene.scrollIntoView());
      assert.ok((await drawsSoon(page)) > 0);
      await page.evaluate(() => (document.querySelector('div').style.visibility = 'hidden'));
      await page.waitForTimeout(300);
      assert.equal(await drawsSoon(page), 0);
    }
  },
);

test('a long page prints a picture for every figure, without being scrolled', async () => {
  const figures = [1, 2, 3, 4, 5, 6].map(
    (seed) =>
      `<squall-scene style="width:256px;margin-bottom:900px" params="fx=water&quality=low&paused=1&seed=${seed}"></squall-scene>`,
  );
  const page = await site.host(figures.join(''));
  await ready(page.scene);
  const pdf = (await page.pdf()).toString('latin1');
  assert.equal(pdf.match(/\/Subtype \/Image\s+\/Width 256\s+\/Height 144\s+\/ColorSpace (?!\/DeviceGray)/g)?.length, 6);
  await page.scene.evaluate((scene) => scene.play());
  await page.waitForFunction(() => document.querySelector('squall-scene').get().t > 0);
});

test("keys that work a figure's controls do not reach the page's shortcuts", async () => {
  const page = await site.host(`<squall-scene controls="rain walls floor" params="${POND}&paused=1"></squall-scene>`, {
    height: 320,
  });
  await ready(page.scene);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['keydown', 'keyup']) document.addEventListener(type, ({ key }) => window.heard.push(key));
  });
  for (const [control, ...keys] of [
    ['[type=range]', 'ArrowRight', 'PageUp', 'Home', 'ArrowUp'],
    ['[type=text]', 'ArrowLeft', 'n', 'Backspace'],
    ['[type=checkbox]', 'Space'],
    ['select', 'ArrowDown', 'Tab'],
  ]) {
    await page.locator(control).focus();
    for (const key of keys) await page.keyboard.press(key);
  }
  await frames(page);
  assert.deepEqual(await page.evaluate(() => window.heard), ['Tab', 'Tab']);
  assert.partialDeepStrictEqual(await page.scene.evaluate((scene) => scene.get()), { walls: true, floor: 'pebbles' });
});
