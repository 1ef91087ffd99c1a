// WCAG 2.3.1 on rendered frames. FLASHES=full measures more cases, for longer and at 60 Hz.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FLASH_AREA_LIMIT, installFlashMeter, measureFlashes } from './flash-measure.mjs';
import { decodePng, difference, frame, show, useBrowser } from './harness.mjs';
import { manualClock } from './probes.mjs';

const site = useBrowser();
const full = process.env.FLASHES === 'full';
const SAMPLING = full ? { seconds: 3, hertz: 60 } : {};

const GLARE = 'light=2&width=1.5&strip=1&tint=ffffff&falloff=1&sparks=60&branches=24';
const RESTLESS = 'flicker=1&writhe=1&scroll=4&flipbook=30';
const SQUALL = 'light=1.5&branches=24&exposure=2&rain=100&drops=60';
const LENSING = 'strength=3&depth=1&refraction=2&caustics=1.5&reflection=3&glints=3&floor=tiles';
const SCATTERED = [
  [0.3, 0.55],
  [0.6, 0.7],
  [0.45, 0.5],
];

/** For each effect: links, with how they are clicked. */
const CASES = {
  lightning: [
    ['preset=classic&rate=30&width=1.5&targets=100&displacement=50&tint=ff0000'],
    [`${GLARE}&${RESTLESS}&rate=8&zoom=2`, { clicks: 30, spots: SCATTERED }],
    [`${GLARE}&form=sky&rate=4&persist=0.4&leader=0&range=0`],
    [`${GLARE}&form=sky&rate=0&persist=0.1&tint=ff0000`, { clicks: 5 }],
    [`${GLARE}&${RESTLESS}&form=globe&targets=12&rate=4&zoom=4`],
    [''],
    ['preset=classic'],
  ],
  storm: [
    [`${SQUALL}&rate=6`, { clicks: 30, spots: SCATTERED }],
    [`${SQUALL}&rate=4&tint=ff0000&wind=0&swell=0`],
    [''],
    ['preset=tempest'],
    ['preset=downpour'],
  ],
  ocean: [
    ['speed=2&beaufort=12&chop=1.5&foam=4&sun=12&sundir=0&clouds=0&exposure=2&range=8&lens=15'],
    ['speed=2&wind=5&sun=60&sundir=0&clouds=0&boat=0&pitch=60&range=8&lens=15'],
    ['speed=2&wind=5&depth=3&water=pure&sun=80&clouds=0&boat=0&pitch=60&range=8&lens=15'],
    ['speed=2&preset=dive&wind=12&lens=15&pitch=-40'],
    [''],
    ['preset=golden'],
  ],
  ripple: [
    [`${LENSING}&drop=30&size=0.3&speed=0.6&walls=1`, { clicks: 30, spots: SCATTERED }],
    [`${LENSING}&rain=100&breeze=1&speed=2&tint=ff0000`],
    [`${LENSING}&model=history&travel=1&size=0.3`, { clicks: 5 }],
    ['view=height&strength=3&drop=30&size=0.3', { clicks: 5 }],
    ['', { clicks: 8, spots: SCATTERED }],
    ['preset=classic', { clicks: 30 }],
    ['view=caustics&depth=1&strength=3&drop=30&size=0.3', { clicks: 5 }],
  ],
  water: [
    ['magnitude=0.5&period=0.5&scale=10&level=1&tint=ffffff&murk=0&backdrop=desert'],
    ['magnitude=0.5&period=50&scale=0.1&flow=1&waves=4&shafts=1&splash=2', { clicks: 30, spots: SCATTERED }],
    ['magnitude=0.5&period=0.5&scale=10&level=1&view=offsets'],
    ['magnitude=0.5&period=0.5&scale=1&level=1&view=noise'],
    ['preset=classic'],
  ],
};

async function open() {
  const init = [installFlashMeter, manualClock];
  const page = await site.newPage({ width: 768, height: 512, deviceScaleFactor: full ? 0.25 : 0.1875, init });
  await page.goto(`${site.url}#fx=water&paused=1&ui=0`);
  await page.scene.evaluate((scene) => scene.seek(0));
  return page;
}

/** Gives the scene a picture of that many white stripes on black. One stripe fills it. */
function setStripes(page, count) {
  return page.scene.evaluate(async (scene, stripes) => {
    const pen = new OffscreenCanvas(768, 512).getContext('2d');
    const bands = 2 * stripes - 1;
    for (let x = 0; x < bands; x++)
      Object.assign(pen, { fillStyle: x % 2 ? '#000' : '#ddd' }).fillRect((768 * x) / bands, 0, 768, 512);
    await scene.setImage(await pen.canvas.convertToBlob());
  }, count);
}

test('the meter counts large flashes and red ones, and not small, faint or bright ones', async () => {
  const page = await site.newPage({ init: installFlashMeter });
  await page.goto('about:blank');
  const measure = (flashes, side, dark, bright) =>
    page.evaluate(
      (run) => {
        const meter = new globalThis.FlashMeter({ width: 100, height: 75 }, 24, 0.25);
        for (let index = 0; index < 48; index++) {
          const rgba = new Uint8Array(100 * 75 * 4);
          const color = Math.floor((2 * run.flashes * index) / 24) % 2 ? run.bright : run.dark;
          for (let i = 0; i < 100 * 75; i++) if (Math.max(i % 100, i / 100) < run.side) rgba.set(color, 4 * i);
          meter.add(rgba);
        }
        return meter.worst.flashes;
      },
      { flashes, side: side / 4, dark, bright },
    );
  const [black, white] = [Array(3).fill(0), Array(3).fill(255)];
  assert.equal(await measure(4, 200, black, white), 4);
  assert.equal(await measure(3, 200, black, white), 3);
  assert.equal(await measure(4, 200, black, [120, 0, 0]), 4);
  assert.equal(await measure(4, 40, black, white), 0);
  assert.equal(await measure(12, 200, black, [85, 85, 85]), 0);
  assert.equal(await measure(12, 400, [235, 235, 235], white), 0);
});

for (const [effect, cases] of Object.entries(CASES)) {
  const isSea = ['ocean', 'storm'].includes(effect); // Software takes a second for each of its frames above `low`.
  test(
    `no area of ${effect} flashes more than three times a second in its harshest cases`,
    { tags: isSea ? ['slow'] : [] },
    async (t) => {
      const page = await open();
      const over = [];
      for (const [keys, clicking] of full ? cases : cases.slice(0, 2)) {
        await show(page, `fx=${effect}&t=3&${keys}&quality=${full && !isSea ? 'medium' : 'low'}`);
        const { flashes, flickering } = await measureFlashes(page, { ...SAMPLING, ...clicking });
        t.diagnostic(`${flashes} flashes, ${flickering} px flickering: ${keys || 'defaults'}`);
        if (flashes > 3) over.push(`${keys}: ${flashes}`);
      }
      assert.deepEqual(over, []);
    },
  );
}

test(
  'bolts and water over a dark or a light page stay within the limit, however they are called',
  { tags: ['slow'] },
  async (t) => {
    const page = await open();
    const BARE = `fx=lightning&stage=0&rate=0&${GLARE}&glow=2`;
    for (const [keys, calling] of [
      [`${BARE}&persist=0.1`, { clicks: 5, strikes: true }],
      [`${BARE}&persist=0.1&tint=ff0000`, { clicks: 5, strikes: true, paper: '#fff' }],
      [`${BARE}&persist=0.1&tint=0000ff`, { clicks: 5, strikes: true, paper: '#fff' }],
      [BARE, { clicks: 90, strikes: true, spots: SCATTERED }],
      [`fx=ripple&${LENSING}&floor=none&drop=30&size=0.3&speed=0.6`, { clicks: 5, paper: '#fff' }],
    ]) {
      await show(page, `${keys}&quality=${full ? 'medium' : 'low'}`);
      const { flashes } = await measureFlashes(page, { ...SAMPLING, ...calling });
      t.diagnostic(`${flashes} flashes: ${keys}`);
      assert.ok(flashes <= 3, `${keys}: ${flashes}`);
    }
  },
);

test('a white or red strobe is cut to three flashes a second, at 30 and 144 Hz', async () => {
  const page = await open();
  await setStripes(page, 1);
  const measure = async (tint, options) => {
    await show(page, 'fx=water&preset=classic&level=1&quality=low');
    return (await measureFlashes(page, { ...options, strobe: [{ tint }, { tint: '000000' }] })).flashes;
  };
  for (const tint of ['ffffff', '900000']) {
    assert.ok((await measure(tint, { through: 'stills' })) > 6);
    for (const hertz of [30, 144]) assert.ok((await measure(tint, { hertz })) <= 3, `${tint} at ${hertz} Hz`);
  }
});

test(
  'moving stripes flicker over less than a quarter of a window, on screen and in video',
  { tags: ['slow'] },
  async () => {
    const page = await open();
    await setStripes(page, 16);
    const flickering = {};
    for (const through of ['stills', 'screen', 'film']) {
      await show(page, 'fx=water&preset=classic&level=1&magnitude=0.2&scale=3&period=1&quality=low');
      flickering[through] = (await measureFlashes(page, { ...SAMPLING, through })).flickering;
    }
    const { stills, screen, film } = flickering;
    assert.ok(stills > FLASH_AREA_LIMIT && Math.max(screen, film) < FLASH_AREA_LIMIT, JSON.stringify(flickering));
  },
);

/** Ordinary use: a link, and what a hand does at a time in seconds. */
const USES = {
  orbiting: ['fx=ocean&preset=dawn', (page, time) => page.mouse.move(100 + 260 * time, 200 + 30 * time)],
  watching: ['fx=ocean&preset=golden', () => {}],
  steering: ['fx=ocean&camera=chase', (page) => page.keyboard.down('KeyW').then(() => page.keyboard.down('KeyA'))],
  clicking: ['fx=ripple', (page, time) => page.mouse.click(150 + 200 * time, 150 + 60 * Math.sin(9 * time))],
  raining: ['fx=ripple&rain=20&t=5', () => {}],
  storming: ['fx=storm&preset=downpour', () => {}],
};

for (const [name, [link, act]] of Object.entries(USES)) {
  test(
    `while ${name}, the moving picture is within 2 of 255 of the paused one`,
    { tags: link.includes('ripple') ? [] : ['slow'] },
    async (t) => {
      const page = await site.newPage({
        width: 768,
        height: 432,
        deviceScaleFactor: full ? 0.5 : 0.25,
        init: manualClock,
      });
      await page.goto(`${site.url}#fx=water&paused=1&ui=0`);
      for (const hertz of full ? [30, 60, 120, 144] : [name === 'orbiting' ? 144 : 30]) {
        await show(page, `${link}&quality=low`);
        await page.scene.evaluate((scene) => scene.seek(scene.get().t).then(() => (scene.focus(), scene.play())));
        if (name === 'orbiting') await page.mouse.move(100, 200).then(() => page.mouse.down());
        for (let step = 1; step <= 12; step++) {
          await act(page, step / 6);
          await page.evaluate((rate) => window.runFrames(rate / 6, rate), hertz);
        }
        const url = await page.scene.evaluate(async (scene, rate) => {
          await window.runFrames(1, rate);
          return scene.shadowRoot.querySelector('canvas').toDataURL();
        }, hertz);
        await page.scene.evaluate((scene) => scene.pause());
        const apart = difference(decodePng(url), await frame(page));
        t.diagnostic(`${apart.toFixed(2)} at ${hertz} Hz`);
        assert.ok(apart <= 2, `${apart} at ${hertz} Hz`);
        await page.mouse.up();
      }
    },
  );
}
