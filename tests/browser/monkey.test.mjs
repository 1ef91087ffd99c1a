import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './harness.mjs';
import { monkey } from './monkey.mjs';

const site = useBrowser();
const { MONKEY_SEED = 1, MONKEY_ACTIONS = 240 } = process.env;

test(`${MONKEY_ACTIONS} random actions bring no crash, NaN or blank frame`, { tags: ['slow'] }, async () => {
  const page = await site.host('<squall-scene params="quality=low" style="width:48px"></squall-scene>');
  await page.scene.evaluate((scene) => scene.ready);
  assert.equal(
    await page.scene.evaluate(monkey, { seed: Number(MONKEY_SEED), actions: Number(MONKEY_ACTIONS) }),
    undefined,
  );
});
