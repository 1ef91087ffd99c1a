import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { serve } from '../../tools/serve.mjs';
import { root } from '../../tools/shell.mjs';
import { contrast, difference } from '../browser/harness.mjs';
import { DRIVERS } from './drivers.mjs';

/** Mean difference from Chromium's frame, in levels of 255. */
const TOLERANCE = 2;

const { url, server } = await serve(join(root, 'dist'), 0);
after(() => server.close());
const folder = join(root, 'build', 'browsers');
mkdirSync(folder, { recursive: true });
const reference = new Map();

async function start() {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  for (const level of ['error', 'warn']) console[level] = (...words) => window.faults.push(words.join(' '));
  const scene = document.querySelector('squall-scene');
  await customElements.whenDefined('squall-scene');
  await scene.ready;
  return scene.effects().map(({ name }) => name);
}

async function open(link) {
  const scene = document.querySelector('squall-scene');
  await new Promise((done) => {
    addEventListener('hashchange', done, { once: true });
    location.hash = link;
  });
  await scene.seek(scene.get().t);
  const picture = (await scene.toCanvas({ width: 480, height: 270 })).toDataURL();
  return {
    picture,
    error: scene.shadowRoot.querySelector('canvas').getContext('webgl2').getError(),
    warnings: scene.warnings,
  };
}

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name}: every scene opens from a link, agrees with Chromium and takes a click`, async (context) => {
    const browser = await launch();
    context.after(browser.close);
    await browser.goto(`${url}#paused=1&quality=low`);
    const differences = [];
    for (const fx of await browser.run(start)) {
      for (const quality of ['low', 'medium', 'high']) {
        const { picture, error, warnings } = await browser.run(
          open,
          `v=1&fx=${fx}&quality=${quality}&seed=7&t=0.25&paused=1&end`,
        );
        assert.deepEqual([error, warnings], [0, []], fx);
        const bytes = Buffer.from(picture.split(',')[1], 'base64');
        writeFileSync(join(folder, `${fx}-${quality}-${name}.png`), bytes);
        const frame = PNG.sync.read(bytes);
        assert.ok(contrast(frame) > 3, `${fx} is blank`);
        if (name === 'chromium') reference.set(fx + quality, frame);
        differences.push([`${fx} ${quality}`, difference(frame, reference.get(fx + quality))]);
      }
      await browser.click(...(await browser.run(() => [Math.round(innerWidth * 0.3), Math.round(innerHeight * 0.8)])));
      assert.match(await browser.run(() => document.querySelector('squall-scene').link()), /taps=/, fx);
    }
    context.diagnostic(
      `${browser.version}: ${differences.map(([scene, mean]) => `${scene} ${mean.toFixed(2)}`).join(', ')}`,
    );
    assert.deepEqual(
      differences.filter(([, mean]) => mean > TOLERANCE),
      [],
    );
    assert.deepEqual(
      [...browser.log.filter((line) => !/GPU stall/.test(line)), ...(await browser.run(() => window.faults))],
      [],
    );
  });
}
