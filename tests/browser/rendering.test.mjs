// What quality=auto chose, and why.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, frames, screen, useBrowser } from './harness.mjs';
import { manualClock } from './probes.mjs';

const site = useBrowser();

test('rendering() says what auto has learnt, and a figure that has not run knows it too', async () => {
  const figure = (keys) => `<squall-scene style="width:96px" params="fx=water&wildlife=0&${keys}"></squall-scene>`;
  const page = await site.host(figure('') + figure('paused=1') + figure('paused=1&quality=low'), { init: manualClock });
  const [before, [runner, still, fixed]] = await page.evaluate(async () => {
    await customElements.whenDefined('squall-scene');
    const scenes = [...document.querySelectorAll('squall-scene')];
    await Promise.all(scenes.map((scene) => scene.seek(0)));
    const first = scenes[1].rendering();
    for (let i = 0; i < 20; i++) await window.runFrames(10, 60).then(() => new Promise((done) => setTimeout(done)));
    await scenes[1].seek(1);
    return [first, scenes.map((scene) => scene.rendering())];
  });
  assert.partialDeepStrictEqual(before, { quality: 'medium', scale: 1, hdr: true, frameMs: 0 });
  assert.match(before.reason, /measuring/);
  assert.partialDeepStrictEqual(runner, { quality: 'high', scale: 1, frameMs: 16.7 });
  assert.match(runner.reason, /best there is/);
  assert.deepEqual(still, { ...runner, frameMs: 0 });
  assert.partialDeepStrictEqual(fixed, { quality: 'low', hdr: false, reason: 'The quality is fixed.' });
});

test('the panel shows it too', async () => {
  // Both of these draw the same picture at medium, so only the panel's status lines can differ.
  const page = await site.playground('fx=water&paused=1&quality=medium', { width: 800, height: 330 });
  await page.locator('.entry').waitFor({ state: 'attached' });
  const status = async () => {
    await frames(page, 5);
    return screen(page, { clip: { x: 500, y: 50, width: 300, height: 130 } });
  };
  const fixed = await status();
  assert.equal(difference(fixed, await status()), 0);
  await page.scene.evaluate((scene) => scene.set({ quality: 'auto' }));
  assert.match(await page.scene.evaluate((scene) => scene.rendering().reason), /measuring/);
  assert.ok(difference(fixed, await status()) > 0.1);
});
