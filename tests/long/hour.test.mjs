import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCatalog } from '../../tools/catalog.mjs';
import { contrast, frame, useBrowser } from '../browser/harness.mjs';
import { watch } from '../browser/probes.mjs';

const site = useBrowser();

for (const { name } of await readCatalog('build/release')) {
  test(`${name}: a simulated hour, with a click every ten seconds, leaves the heap and GL objects flat`, async (context) => {
    const page = await site.playground(`fx=${name}&paused=1&ui=0&quality=medium`, {
      width: 64,
      height: 36,
      init: watch,
    });
    const run = (minutes) =>
      page.scene.evaluate(async (scene, seconds) => {
        for (let i = 0; i < seconds; i++) {
          if (i % 10 === 0) scene.tap((i * 0.0618) % 1, 0.7);
          scene.step(1);
          await scene.toCanvas();
        }
        return { heap: window.probe.heap(), objects: window.probe.objects };
      }, minutes * 60);
    const early = await run(5);
    assert.deepEqual(await run(55), early);
    assert.ok(early.heap <= 64 << 20);
    assert.ok(contrast(await frame(page)) > 3);
    context.diagnostic(`${(early.heap / 2 ** 20).toFixed(0)} MB, ${early.objects} GL objects`);
  });
}
