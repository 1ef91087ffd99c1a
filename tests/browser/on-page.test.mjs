// Scenes over and behind someone else's page: transparency, strikes, the pointer and the picture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, frame, frames, pixel, screen, show, useBrowser } from './harness.mjs';
import { drawsSoon, watch } from './probes.mjs';

const site = useBrowser();
const OVER = 'position:fixed;inset:0;width:100%;height:100%';
const STILL = 'quality=low&paused=1&ui=0';

async function open(body, options) {
  const page = await site.host(`<body style="margin:0">${body}`, options);
  await page.scene.evaluate((scene) => scene.ready);
  return page;
}

const alphaAt = ({ width, data }, x, y) => data[4 * (y * width + x) + 3];
const covered = ({ data }) => data.filter((value, i) => i % 4 === 3 && value > 2).length / (data.length / 4);
const energy = (page) =>
  page.scene.evaluate((scene) => scene.measurements().find(({ label }) => label === 'Energy').value);
const near = (a, b, slack = 3) =>
  assert.ok(
    a.every((value, i) => Math.abs(value - b[i]) <= slack),
    `${a} is not ${b}`,
  );

/** Sets a canvas as the picture: red on the left and blue on the right, 100 by 50. */
const setHalves = (page) =>
  page.scene.evaluate((scene) => {
    const context = (window.source = Object.assign(document.createElement('canvas'), {
      width: 100,
      height: 50,
    })).getContext('2d');
    for (const [x, fillStyle] of [
      [0, '#c03020'],
      [50, '#2060d0'],
    ])
      Object.assign(context, { fillStyle }).fillRect(x, 0, 50, 50);
    return scene.setImage(window.source);
  });
const [RED, BLUE] = [
  [192, 48, 32],
  [32, 96, 208],
];

test('bare bolts and bare water leave the page its colours and its clicks, at every tier', async () => {
  const page = await open(
    `<button onclick="this.textContent='Clicked'" style="width:90px;height:40px">Go</button><squall-scene style="${OVER}" pointer="none" params="fx=lightning&stage=0&rate=0&${STILL}"></squall-scene>`,
  );
  for (const link of ['fx=lightning&stage=0&rate=0', 'fx=ripple&floor=none&opening=0&life=1']) {
    for (const quality of ['low', 'medium', 'high']) {
      await page.scene.evaluate((scene, keys) => scene.open(keys), `${link}&${STILL}&quality=${quality}`);
      assert.equal(covered(await frame(page)), 0, `${link} at ${quality}`);
      await page.scene.evaluate((scene) => {
        scene.tap(0.6, 0.6);
        scene.step(0.2);
      });
      const share = covered(await frame(page));
      assert.ok(share > 0.005 && share < 0.7, `${link} at ${quality} covers ${share}`);
    }
    await page.evaluate(() => (document.querySelector('button').textContent = 'Go'));
    await page.mouse.click(20, 20);
    assert.equal(await page.textContent('button'), 'Clicked');
    near(pixel(await screen(page), 5, 175), [255, 255, 255]);
  }
  await page.scene.evaluate((scene) => scene.set({ floor: 'sand', quality: 'low' }));
  await page.waitForFunction(() => document.elementFromPoint(20, 20).localName === 'squall-scene');
});

test('a strike passes through its points while paused, travels in a link, and names bad input', async () => {
  const page = await open(
    `<i hidden></i><squall-scene style="${OVER}" params="fx=lightning&stage=0&rate=0&${STILL}"></squall-scene>`,
  );
  await page.scene.evaluate((scene) => scene.strike({ x: 0.1, y: 0.9 }, { x: 0.5, y: 0.2 }, { x: 0.9, y: 0.8 }));
  const struck = await frame(page);
  for (const [x, y] of [
    [32, 162],
    [160, 36],
    [288, 144],
  ])
    assert.ok(alphaAt(struck, x, y) > 200, `${x}, ${y}`);
  await page.scene.evaluate((scene) => scene.open(scene.link()));
  assert.equal(difference(await frame(page), struck), 0);
  await page.scene.evaluate((scene) => scene.step(1));
  assert.equal(covered(await frame(page)), 0);

  await assert.rejects(
    page.scene.evaluate((scene) => scene.strike([0, 1])),
    /takes points/,
  );
  await assert.rejects(
    page.scene.evaluate((scene) => scene.strike(document.querySelector('i'))),
    /<i>: it is hidden/,
  );
  const warnings = await page.scene.evaluate((scene) => (scene.set({ fx: 'water' }), scene.strike(), scene.warnings));
  assert.match(warnings.join(), /fx=water has no bolts/);
});

test('under reduced motion a requested bolt shows still, and then goes', async () => {
  const page = await open(
    `<squall-scene style="${OVER}" params="fx=lightning&stage=0&rate=0&quality=low"></squall-scene>`,
    { reducedMotion: 'reduce' },
  );
  assert.ok(await page.scene.evaluate((scene) => (scene.strike({ x: 0.5, y: 0.9 }), scene.bolts().length)));
  await page.waitForFunction(() => document.querySelector('squall-scene').bolts().length === 0);
});

test('a hovering pointer stirs a backdrop, which then settles; `pointer` overrules it', async () => {
  const page = await open(
    `<squall-scene backdrop style="height:180px" params="fx=ripple&preset=hero&life=0.5&speed=1&quality=low"></squall-scene>`,
    { init: watch },
  );
  const stirs = async (pointer, press) => {
    await page.scene.evaluate((scene, value) => (scene.step(3), (scene.pointer = value)), pointer);
    await page.mouse.move(60, 60);
    if (press) await page.mouse.down();
    for (const x of [100, 140, 180]) await Promise.all([page.mouse.move(x, 90), frames(page, 2)]);
    if (press) await page.mouse.up();
    return (await energy(page)) > 0;
  };
  assert.deepEqual(
    [await stirs('none', true), await stirs('press', false), await stirs('press', true), await stirs('', false)],
    [false, false, true, true],
  );
  await page.scene.evaluate((scene) => scene.step(1));
  assert.equal(await drawsSoon(page), 0);
  assert.match(
    await page.scene.evaluate((scene) => ((scene.pointer = 'hovre'), scene.warnings.join())),
    /"hovre" is not one of/,
  );
});

test("a tap's size and strength scale it, and travel in a link", async () => {
  const page = await open(`<squall-scene params="${STILL}"></squall-scene>`);
  const heights = (options) =>
    page.scene.evaluate((scene, force) => {
      scene.open('fx=ripple&opening=0&life=1&paused=1&quality=low');
      scene.tap(0.5, 0.5, force);
      scene.open(scene.link());
      return [scene.heightAt(0, 0), scene.heightAt(0.008, 0)];
    }, options);
  const [plain, strong, wide] = [await heights(), await heights({ strength: 2 }), await heights({ size: 3 })];
  assert.ok(Math.abs(strong[0] / plain[0] - 2) < 0.01);
  assert.ok(wide[1] / wide[0] > plain[1] / plain[0] + 0.2);
  await assert.rejects(heights({ size: -1 }), /negative/);
});

test('a hero shows its picture unchanged, where `fit` and `position` put it', { tags: ['slow'] }, async () => {
  const page = await open(`<squall-scene style="width:200px;height:160px" params="${STILL}"></squall-scene>`);
  await setHalves(page);
  const place = async (fit, position) => {
    await page.scene.evaluate((scene, values) => void Object.assign(scene, values), { fit, position });
    return frame(page);
  };
  for (const link of ['fx=ripple&quality=low', 'fx=ripple&quality=high', 'fx=water&quality=high']) {
    await page.scene.evaluate((scene, keys) => scene.open(`preset=hero&paused=1&${keys}`), link);
    const whole = await place('', '');
    for (const [x, y] of [
      [3, 3],
      [60, 80],
      [3, 156],
    ])
      near(pixel(whole, x, y), RED, 1);
    near(pixel(whole, 196, 156), BLUE, 1);
    near(pixel(await place('cover', 'left'), 150, 80), RED);
    const contained = await place('contain', 'center bottom');
    assert.deepEqual([alphaAt(contained, 100, 55), alphaAt(contained, 100, 65)], [0, 255]);
    const natural = await place('none', 'right 20px top 10px');
    assert.deepEqual(
      [
        [75, 30],
        [85, 30],
        [175, 55],
        [185, 30],
        [100, 5],
      ].map((at) => alphaAt(natural, ...at)),
      [0, 255, 255, 0, 0],
    );
  }
  const calm = await place('cover', '');
  await page.scene.evaluate((scene) => scene.tap(0.5, 0.5));
  assert.ok(difference(await frame(page), calm) > 0.02, 'a tap rings the 2D water');
  assert.match(
    await page.scene.evaluate((scene) => ((scene.fit = 'stretch'), scene.warnings.join())),
    /"stretch" is not/,
  );
});

test('a canvas stays live, an <img> is read, and a source that cannot be read keeps the old picture', async () => {
  const page = await open('<squall-scene params="fx=ripple&preset=hero&quality=low&ui=0"></squall-scene>');
  await setHalves(page);
  await page.evaluate(() => window.source.getContext('2d').fillRect(0, 0, 100, 50));
  await frames(page);
  near(pixel(await screen(page), 20, 90), BLUE);

  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path fill="#c03020" d="M0 0h2v1H0z"/></svg>';
  site.routes.set('/red.svg', { headers: { 'content-type': 'image/svg+xml' }, body: svg });
  site.routes.set('/text.txt', { body: 'This is neither a picture nor a film.' });
  const elsewhere = `${site.origin.replace('127.0.0.1', 'localhost')}/red.svg`;
  const attempt = (tag, values) =>
    page.scene.evaluate(
      (scene, [name, set]) => scene.setImage(Object.assign(document.createElement(name), set)),
      [tag, values],
    );
  await attempt('img', { src: '/red.svg' });
  await assert.rejects(attempt('img', { src: elsewhere }), /CORS/);
  await assert.rejects(attempt('img', { src: '/text.txt' }), /<img> did not load/);
  await assert.rejects(attempt('video', {}), /no source/);
  await assert.rejects(attempt('video', { src: '/text.txt' }), /cannot play its format/);
  await assert.rejects(attempt('canvas', { width: 0 }), /size is zero/);
  await assert.rejects(attempt('div', {}), /not a Blob/);
  await assert.rejects(
    page.scene.evaluate((scene, text) => scene.setImage(new Blob([text])), svg.slice(0, -9)),
    /SVG file is damaged/,
  );
  near(pixel(await frame(page), 300, 90), RED);

  // A live canvas that the page later spoils falls back to its first frame.
  await setHalves(page);
  const warning = await page.scene.evaluate(async (scene, src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    window.source.getContext('2d').drawImage(image, 0, 0);
    return new Promise((resolve) => scene.addEventListener('warning', ({ detail }) => resolve(detail.join())));
  }, elsewhere);
  assert.match(warning, /no longer live.*CORS/);
  near(pixel(await frame(page), 300, 90), BLUE);
});

test('still water shows at every tier, unless `sheen` is 0', async () => {
  const page = await open(`<squall-scene params="${STILL}"></squall-scene>`);
  for (const quality of ['low', 'high']) {
    await show(page, `fx=ripple&opening=0&life=0.5&floor=sand&quality=${quality}`);
    const wet = await frame(page);
    await page.scene.evaluate((scene) => scene.set({ sheen: 0 }));
    assert.ok(difference(wet, await frame(page)) > 3, quality);
  }
});
