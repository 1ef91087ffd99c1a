// The monkey on WebAssembly built with sanitizers. MONKEY_ACTIONS and MONKEY_SEED choose another run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from '../../tools/compile.mjs';
import { useBrowser } from '../browser/harness.mjs';
import { monkey } from '../browser/monkey.mjs';

process.env.SQUALL_DIST = 'build/sanitized/dist';
const { bundle } = await import('../../tools/bundle.mjs');
const core = compile('sanitized');
await bundle(core, false);

const site = useBrowser();
const total = Number(process.env.MONKEY_ACTIONS ?? 100_000);
const ACTIONS = Math.min(total, 5000);

for (let run = 0; run < total / ACTIONS; run++) {
  const seed = Number(process.env.MONKEY_SEED ?? 1) + run;
  test(`${ACTIONS} random actions from seed ${seed} trip no sanitizer, and bring no NaN or blank frame`, async () => {
    const page = await site.host('<squall-scene params="quality=low" style="width:48px"></squall-scene>');
    await page.scene.evaluate((scene) => scene.ready);
    assert.equal(await page.scene.evaluate(monkey, { seed, actions: ACTIONS }), undefined);
  });
}
