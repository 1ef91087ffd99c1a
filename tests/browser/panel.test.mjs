// The playground by mouse and keyboard: typing, undo, focus and help.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, get, useBrowser } from './harness.mjs';

const site = useBrowser();
const STILL = 'paused=1&quality=low';
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

test(
  "the panel's fields take typing at once, commit on Tab or Copy link, paste, and undo one by one",
  { tags: ['slow'] },
  async () => {
    const page = await site.playground(`fx=water&${STILL}`, {
      width: 800,
      height: 330,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const entry = page.locator('.entry');
    await entry.waitFor({ state: 'attached' });
    await frames(page, 5);
    const MAGNITUDE = [740, 213];
    await page.mouse.click(...MAGNITUDE);
    await page.keyboard.type('0.125');
    await page.keyboard.press('Tab');
    await page.keyboard.type('3');
    assert.partialDeepStrictEqual(await get(page), { fx: 'water', magnitude: 0.125, period: 14 });
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Control+c');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Control+v');
    await page.getByRole('button', { name: 'Copy link' }).click();
    await page.getByText('Link copied').waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /magnitude=0.125&period=3&scale=3&/);

    await page.keyboard.press('Control+z');
    assert.partialDeepStrictEqual(await get(page), { period: 3, scale: 0.7 });
    await page.keyboard.press('Control+z');
    assert.partialDeepStrictEqual(await get(page), { magnitude: 0.125, period: 14 });

    await page.mouse.click(...MAGNITUDE);
    await page.keyboard.type('lots\n');
    const warning = page.getByText('"magnitude" was skipped');
    await warning.waitFor();
    await page.keyboard.press('n');
    await warning.waitFor({ state: 'hidden' });
  },
);

test('separate edits are separate undo steps, and a drag or a turn of the wheel is one', async () => {
  const page = await site.playground(`fx=lightning&${STILL}`, { height: 300 });
  await page.scene.evaluate((scene) => [5, 6].forEach((branches) => scene.set({ branches })));
  await page.mouse.move(30, 70);
  await page.scene.evaluate((scene) => {
    for (let i = 0; i < 3; i++)
      scene.shadowRoot.querySelector('.picture').dispatchEvent(new WheelEvent('wheel', { deltaY: -100 }));
  });
  await page.mouse.down();
  await page.mouse.move(90, 80, { steps: 3 });
  await page.mouse.up();
  const steps = await page.scene.evaluate((scene) => {
    const seen = [];
    do
      seen.push(
        scene
          .link({ moment: false })
          .match(/branches=\d|zoom|yaw/g)
          ?.join() ?? '',
      );
    while (scene.undo());
    return seen;
  });
  assert.deepEqual(steps, ['branches=6,yaw,zoom', 'branches=6,zoom', 'branches=6', 'branches=5', '']);
});

test('after Help, a preset or Play the keys still reach the scene, and Space pauses', async () => {
  const page = await site.playground('fx=lightning&quality=low&paused=1', { width: 400, height: 300 });
  const button = (name) => page.getByRole('button', { name }).first();
  // Delete takes the same route as the steering keys, and its effect shows without the cost of drawing a sea.
  const assertKeysWork = async () => {
    await page.scene.evaluate((scene) =>
      scene.set({
        targets: 1,
        spots: [
          [-58, 16],
          [0, 0],
        ],
        wander: 0,
        zoom: 1,
      }),
    );
    await page.scene.evaluate((scene) => scene.set({ targets: 2 }));
    await frames(page);
    await page.mouse.move(200, 165);
    await page.keyboard.press('Delete');
    assert.equal((await get(page)).targets, 1);
  };
  await button('Help').click();
  await page.keyboard.press('Escape');
  await assertKeysWork();
  await button('Presets').click();
  await button('Chain spell').click();
  await page.keyboard.press('Space');
  assert.deepEqual([(await get(page)).paused, await page.locator('dialog[open]').count()], [false, 0]);
  await button('Pause').click();
  await assertKeysWork();
  await button('Share').focus();
  await assertKeysWork();
});

test('H leaves a way back, Help has the gestures and the manual, and a link warns until something changes', async () => {
  const page = await site.playground(`fx=water&scale=99&${STILL}`, { height: 300 });
  const warning = page.getByText('"scale" was clamped');
  await warning.waitFor();
  await page.keyboard.press('h');
  await page.locator('header').waitFor({ state: 'hidden' });
  await page.getByRole('button', { name: 'Show controls' }).click();
  assert.ok(await warning.isVisible());
  await page.keyboard.press('n');
  await warning.waitFor({ state: 'hidden' });

  await page.getByRole('button', { name: 'Help' }).click();
  assert.match(await page.locator('#help').innerText(), /Drag the boat[^]*Double click[^]*pinch/);
  await page.goto(await page.getByRole('link', { name: 'manual' }).evaluate(({ href }) => href));
  await page.getByRole('heading', { name: 'The playground' }).waitFor();
  const dead = await page.evaluate(() =>
    [...document.links].map(({ hash }) => hash).filter((id) => id && !document.querySelector(id)),
  );
  assert.deepEqual(dead, []);
});

test('two clicks 0.45 s apart are a double click', async () => {
  const page = await site.playground(`fx=lightning&ui=0&${STILL}`);
  const targets = await page.scene.evaluate((scene) => {
    for (const [type, timeStamp] of [
      ['down', 1000],
      ['up', 1080],
      ['down', 1530],
      ['up', 1610],
    ]) {
      const event = new PointerEvent(`pointer${type}`, { clientX: 290, clientY: 170, bubbles: true, composed: true });
      scene.shadowRoot
        .querySelector('.picture')
        .dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
    }
    return scene.get().targets;
  });
  assert.equal(targets, 5);
});

test('in the list, by keyboard, each press of an arrow moves every slider, and choices have plain names', async () => {
  const page = await site.playground(`fx=lightning&${STILL}`, { height: 400 });
  await page.keyboard.press('l');
  await page.locator('summary').nth(1).focus();
  await page.keyboard.press('4');
  await page.keyboard.press('2');
  await page.locator('[data-key=magnitude]').waitFor();
  assert.equal(await focused(page), 'Distortion');

  const found = await page.scene.evaluate((scene) => {
    const stuck = [];
    const moved = {};
    for (const fx of ['ripple', 'water', 'lightning', 'ocean']) {
      scene.set({ fx, paused: false }); // A paused scene would be replayed after each change.
      scene.dispatchEvent(new Event('change'));
      for (const range of document.querySelectorAll('#list [type=range]:enabled')) {
        const { key } = range.parentElement.dataset;
        const before = scene.get()[key];
        const arrow = range.value === range.max ? 'ArrowLeft' : 'ArrowRight';
        range.dispatchEvent(new KeyboardEvent('keydown', { key: arrow }));
        moved[key] = scene.get()[key] - before;
        if (moved[key] === 0) stuck.push(`${fx} ${key}`);
      }
    }
    const waters = [...document.querySelectorAll('[data-key=water] option')].map(({ text }) => text);
    scene.set({ fx: 'water', paused: true });
    return { stuck, x: moved.x, waters };
  });
  assert.deepEqual(found.stuck, []);
  assert.ok(found.x < 10, `x moved ${found.x} m`);
  assert.ok(found.waters.length === 6 && found.waters.every((name) => name.length > 5), found.waters.join());
  await page.keyboard.press('Escape');
  assert.equal(await focused(page), 'Tune');
});
