// The playground by touch, on narrow screens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { get, swipe, useBrowser } from './harness.mjs';

const site = useBrowser();
const phone = (width) =>
  site.playground('fx=water&paused=1&quality=low', { width, height: 600, hasTouch: true, isMobile: true });

/** Whether a finger would reach it at its middle and at both ends. */
const inReach = (locator) =>
  locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.15, 0.5, 0.85].every((x) =>
      element.contains(document.elementFromPoint(left + x * width, top + height / 2)),
    );
  });

test(
  'Pause stays in its corner and in reach, and no field clips its unit or makes Safari zoom',
  { tags: ['slow'] },
  async () => {
    const page = await phone(320);
    const pause = page.locator('#pause');
    for (const width of [390, 360, 320]) {
      await page.setViewportSize({ width, height: 600 });
      const corner = await pause.boundingBox();
      for (const button of [page.locator('#tune'), pause, page.locator('#tune'), pause]) {
        await button.tap();
        assert.deepEqual(await pause.boundingBox(), corner);
        assert.ok(await inReach(pause));
      }
      for (const button of await page.locator('header button:visible:not(.until-focused)').all())
        assert.ok(await inReach(button));
    }

    await page.locator('#tune').tap();
    const faults = await page.scene.evaluate((scene) => {
      const found = [];
      for (const { name } of scene.effects()) {
        const widest = (scene.set({ fx: name }), scene.schema()).filter(
          ({ type, key }) => type === 'number' && key !== 'beaufort',
        );
        scene.set(Object.fromEntries(widest.map(({ key, min, max }) => [key, min < 0 ? min : max])));
        scene.dispatchEvent(new Event('change'));
        for (const group of document.querySelectorAll('details')) group.open = true;
        for (const part of document.querySelectorAll('#list :is(label, [part=field])')) {
          if (part.scrollWidth > part.clientWidth) found.push(`${part.value ?? part.innerText} is clipped`);
        }
        scene.load(`fx=${name}`);
      }
      scene.set({ fx: 'water' });
      const fields = document.querySelectorAll(
        'input:not([type=range], [type=radio], [type=checkbox], [type=color]), select, textarea',
      );
      return [
        ...found,
        ...[...fields]
          .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
          .map(({ outerHTML }) => outerHTML),
      ];
    });
    assert.deepEqual(faults, []);
  },
);

test('in Tune, help and warnings move no control, scrolling changes no slider, and a slide is one undo step', async () => {
  const page = await phone(360);
  await page.locator('#tune').tap();
  const row = (key) => page.locator(`[data-key=${key}]`);
  const slider = await row('period').getByRole('slider').boundingBox();
  await row('magnitude').getByRole('textbox').tap();
  assert.ok(await inReach(row('magnitude').locator('.help')));
  await page.keyboard.type('9\n');
  assert.ok(await inReach(row('magnitude').getByText('was clamped')));
  assert.deepEqual(await row('period').getByRole('slider').boundingBox(), slider);

  const before = await get(page);
  const start = [slider.x + 30, slider.y + slider.height / 2];
  await swipe(page, start, [90, 2]);
  assert.notEqual((await get(page)).period, before.period);
  assert.equal(await row('magnitude').locator('.warning').innerText(), '');
  await page.locator('#undo').tap();
  assert.deepEqual(await get(page), before);
  await page.touchscreen.tap(...start);
  assert.ok((await get(page)).period < 2, 'a tap moves the thumb');
  await page.locator('#undo').tap();
  await swipe(page, start, [4, -80]);
  assert.ok(await page.locator('#list-body').evaluate((body) => body.scrollTop > 0));
  assert.deepEqual(await get(page), before);
});

test('a message in Presets appears in view', async () => {
  const page = await phone(320);
  await page.locator('#open-presets').tap();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#import-presets').tap()]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected), 'iOS needs the input in the document');
  await page.locator('#presets').evaluate((dialog) => dialog.scrollTo(0, 0));
  await chooser.setFiles({ name: 'empty.json', mimeType: 'application/json', buffer: Buffer.alloc(0) });
  await page.getByText('it is empty').waitFor();
  assert.ok(await inReach(page.locator('#presets-status')));
});
