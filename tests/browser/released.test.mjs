// What users stored with a release opens whole in every later one. The files in tests/released/ were written by
// commit e58c88c, and never change.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from './harness.mjs';

const site = useBrowser();
const path = (name) => `tests/released/${name}`;
const read = (name) => JSON.parse(readFileSync(path(name), 'utf8'));
const keysOf = (link) => Object.fromEntries(new URLSearchParams(link.replace(/.*#/, '')));

test('version 1 links keep their values, camera, moment, waves and bolts', async () => {
  const page = await site.playground('paused=1&ui=0&quality=low', { width: 480, height: 270 });
  for (const { link, values, heights, trunk } of read('links-1.json')) {
    const opened = await page.scene.evaluate(
      (scene, stored) => {
        scene.open(stored.link);
        const now = scene.get();
        scene.pause();
        const [bolt] = scene.bolts();
        const found = {
          warnings: scene.warnings,
          values: now,
          heights: stored.heights.map(([x, z]) => scene.heightAt(x, z)),
          trunk: bolt ? [bolt[0], bolt[bolt.length >> 1], bolt.at(-1)] : [],
        };
        scene.open('paused=1&ui=0&quality=low'); // Nothing dear is drawn meanwhile.
        return found;
      },
      { link, heights },
    );
    assert.deepEqual(opened.warnings, [], link);
    assert.partialDeepStrictEqual(opened.values, values, link);
    const tolerance = values.fx === 'ripple' ? 1e-6 : 0.005; // Metres.
    for (const [i, [, , height]] of heights.entries()) {
      assert.ok(Math.abs(opened.heights[i] - height) < tolerance, `${link}: ${opened.heights[i]}, not ${height}`);
    }
    assert.equal(opened.trunk.length, trunk.length, link);
    for (const [i, axis] of trunk.flat().entries()) {
      assert.ok(Math.abs(opened.trunk.flat()[i] - axis) < 0.05, `${link}: the bolt is at ${opened.trunk.join(' ')}`);
    }
  }
});

async function assertHoldsReleasedPresets(page) {
  const { presets } = read('presets-1.json');
  const cards = page.locator('#saved .card');
  await cards.nth(presets.length - 1).waitFor();
  assert.deepEqual(
    await cards.allInnerTexts(),
    presets.map(({ name }) => name),
  );
  for (const [i, { link }] of presets.entries()) {
    await cards.nth(i).click();
    const opened = await page.scene.evaluate((scene) => scene.link({ moment: false }));
    assert.deepEqual(keysOf(opened), keysOf(link));
    await page.getByRole('button', { name: 'Presets' }).click();
  }
}

const SMALL = { width: 360, height: 300 };

test('version 1 presets open from the storage that a release left', { tags: ['slow'] }, async () => {
  const init = `Object.entries(${JSON.stringify(read('storage-1.json'))}).forEach((entry) => localStorage.setItem(...entry))`;
  const page = await site.playground('paused=1&quality=low', { ...SMALL, init });
  await page.getByRole('button', { name: 'Presets' }).click();
  await assertHoldsReleasedPresets(page);
});

test('version 1 presets open from the file that a release exported', { tags: ['slow'] }, async () => {
  const page = await site.playground('paused=1&quality=low', SMALL);
  await page.getByRole('button', { name: 'Presets' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#import-presets').click()]);
  await chooser.setFiles(path('presets-1.json'));
  await assertHoldsReleasedPresets(page);
});
