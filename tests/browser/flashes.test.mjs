// WCAG 2.3.1 on rendered frames. FLASHES=full measures twice as finely, for 3 s, in more cases; the default is a quicker sample.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FLASH_AREA_LIMIT, REFERENCE_SCREEN, flashingAreas, installFlashMeter } from './flash-measure.mjs';
import { difference, frame, show, useBrowser } from './harness.mjs';
import { manualClock } from './probes.mjs';

const site = useBrowser();
const full = process.env.FLASHES === 'full';
const SAMPLING = full ? { seconds: 3 } : {};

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
    [''],
    ['preset=classic'],
    ['preset=classic&rate=30&width=1.5&targets=100&displacement=50&tint=ff0000'],
    [`${GLARE}&${RESTLESS}&rate=8&zoom=2`, { clicks: 30, spots: SCATTERED }],
    [`${GLARE}&form=sky&rate=4&persist=0.4&leader=0&range=0`],
    [`${GLARE}&form=sky&rate=0&persist=0.1&tint=ff0000`, { clicks: 5 }],
    [`${GLARE}&${RESTLESS}&form=globe&targets=12&rate=4&zoom=4`],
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
    ['', { clicks: 8, spots: SCATTERED }],
    ['preset=classic', { clicks: 30 }],
    [`${LENSING}&drop=30&size=0.3&speed=0.6&walls=1`, { clicks: 30, spots: SCATTERED }],
    [`${LENSING}&rain=100&breeze=1&speed=2&tint=ff0000`],
    [`${LENSING}&model=history&travel=1&size=0.3`, { clicks: 5 }],
    ['view=height&strength=3&drop=30&size=0.3', { clicks: 5 }],
    ['view=caustics&depth=1&strength=3&drop=30&size=0.3', { clicks: 5 }],
  ],
  water: [
    ['preset=classic'],
    ['magnitude=0.5&period=0.5&scale=10&level=1&tint=ffffff&murk=0&backdrop=desert'],
    ['magnitude=0.5&period=50&scale=0.1&flow=1&waves=4&shafts=1&splash=2', { clicks: 30, spots: SCATTERED }],
    ['magnitude=0.5&period=0.5&scale=10&level=1&view=offsets'],
    ['magnitude=0.5&period=0.5&scale=1&level=1&view=noise'],
  ],
};

async function open() {
  const init = [installFlashMeter, manualClock];
  const page = await site.newPage({ ...REFERENCE_SCREEN, deviceScaleFactor: full ? 0.25 : 0.125, init });
  await page.goto(`${site.url}#fx=water&paused=1&ui=0`);
  await page.scene.evaluate((scene) => scene.seek(0));
  return page;
}

test('the meter fails four large flashes a second, and passes three, small ones and faint ones', async () => {
  const page = await site.newPage({ init: installFlashMeter });
  await page.goto('about:blank');
  const measure = (flashes, side, dark, bright) =>
    page.evaluate(
      (run) => {
        const meter = new globalThis.FlashMeter({ width: 200, height: 150 }, 24, 0.5);
        for (let index = 0; index < 48; index++) {
          const rgba = new Uint8Array(200 * 150 * 4);
          const color = Math.floor((2 * run.flashes * index) / 24) % 2 ? run.bright : run.dark;
          for (let i = 0; i < run.side ** 2; i++)
            rgba.set(color, 4 * (200 * Math.floor(i / run.side) + (i % run.side)));
          meter.add(rgba);
        }
        return meter.areas.together;
      },
      { flashes, side: side / 2, dark, bright },
    );
  const [black, white] = [Array(3).fill(0), Array(3).fill(255)];
  assert.equal(await measure(4, 200, black, white), 40_000);
  assert.equal(await measure(4, 100, black, white), 10_000);
  assert.equal(await measure(3, 200, black, white), 0);
  assert.equal(await measure(12, 200, black, [85, 85, 85]), 0);
  assert.equal(await measure(12, 200, [235, 235, 235], white), 0);
  assert.equal(await measure(4, 200, black, [120, 0, 0]), 40_000);
});

for (const [effect, cases] of Object.entries(CASES)) {
  test(`${effect} stays within the flash limit at its defaults, at its extremes and under rapid clicks`, async (t) => {
    const page = await open();
    const over = [];
    for (const [keys, clicking] of full || effect === 'lightning' ? cases : cases.slice(0, 2)) {
      await show(page, `fx=${effect}&t=3&${keys}`);
      assert.deepEqual(await page.scene.evaluate((scene) => scene.warnings), []);
      const { together, total } = await flashingAreas(page, {
        ...SAMPLING,
        ...clicking,
        stills: effect === 'lightning',
      });
      // Lightning's own limiter promises more than the standard asks, without the guard.
      const area = effect === 'lightning' ? total : together;
      t.diagnostic(
        `${together} px together, ${total} in total: ${keys || 'defaults'}${clicking ? `, ${clicking.clicks} clicks a second` : ''}`,
      );
      if (area >= FLASH_AREA_LIMIT) over.push(`${keys}: ${area} px`);
    }
    assert.deepEqual(over, []);
  });
}

test('a picture of stripes that swings is over the limit without the guard, and within it with the guard', async () => {
  const page = await open();
  await page.scene.evaluate(async (scene) => {
    const stripes = new OffscreenCanvas(1024, 768).getContext('2d');
    for (let x = 0; x < 64; x++)
      Object.assign(stripes, { fillStyle: x % 2 ? '#bbb' : '#000' }).fillRect(16 * x, 0, 16, 768);
    await scene.setImage(await stripes.canvas.convertToBlob());
  });
  const measure = async (stills) => {
    await show(page, 'fx=water&preset=classic&level=1&magnitude=0.12&scale=3');
    return (await flashingAreas(page, { seconds: 2, ...SAMPLING, stills })).together;
  };
  const [bare, guarded] = [await measure(true), await measure(false)];
  assert.ok(bare > FLASH_AREA_LIMIT && guarded < FLASH_AREA_LIMIT, `${bare} px, then ${guarded}`);
});

test('rain on the ripples does not wake the guard, so the running picture is as crisp as a still', async () => {
  const page = await site.newPage({ width: 1280, height: 720, init: manualClock });
  await page.goto(`${site.url}#fx=ripple&rain=8&t=20&ui=0&quality=medium`);
  await page.scene.evaluate(async (scene) => {
    await scene.seek(20);
    for (let i = 0; i < 90; i++) {
      await window.runFrames(1, 60);
      // The guard answers once the frame is finished, and only between tasks.
      const gl = scene.shadowRoot.querySelector('canvas').getContext('webgl2');
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      await new Promise((resume) => setTimeout(resume));
    }
  });
  const running = await frame(page);
  await page.scene.evaluate((scene) => scene.pause());
  const apart = difference(running, await frame(page));
  assert.ok(apart < 0.5, `${apart}`);
});
