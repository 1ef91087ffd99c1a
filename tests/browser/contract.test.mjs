// What every effect in the registry must do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCatalog } from '../../tools/catalog.mjs';
import { contrast, difference, frame, show, useBrowser } from './harness.mjs';
import { manualClock, watch, weakDevice } from './probes.mjs';

const site = useBrowser();
const catalog = await readCatalog(process.env.SQUALL_CORE ?? 'build/release');
const SMALL = { width: 128, height: 72 };

/** Shows a moment that has had a click, so that controls for clicks have something to act on. */
async function moment(page, link, start = 1) {
  await show(page, `t=${start}&${link}`);
  await page.scene.evaluate((scene) => {
    scene.tap(0.45, 0.7);
    scene.step(0.35);
  });
  assert.deepEqual(await page.scene.evaluate((scene) => scene.warnings), [], link);
  return frame(page);
}

function otherValues({ type, min, max, options, default: initial }) {
  if (type === 'number') return [max, min, (min + 2 * max) / 3].filter((value) => value !== initial);
  return (
    { boolean: [Number(!initial)], color: ['c03090'], choice: options?.filter((option) => option !== initial) }[type] ??
    []
  );
}

const seen = new Set();

for (const { name, schema } of catalog) {
  // The storm's controls are mostly the ocean's, which are tried there.
  const own = schema.filter(({ key, help }) => key === 'seed' || !seen.has(key + help));
  for (const { key, help } of schema) seen.add(key + help);
  const fx = `fx=${name}`;
  const options = { tags: ['ocean', 'storm'].includes(name) ? ['slow'] : [] };
  const open = (more) => site.playground(`${fx}&paused=1&ui=0&quality=low`, { ...SMALL, ...more });

  test(`${name}: a link gives the same frame twice, and so does a restored context`, options, async () => {
    const page = await open({ init: watch });
    await moment(page, fx, 7);
    await page.scene.evaluate((scene) => scene.seek(scene.get().t));
    const first = await frame(page);
    const link = await page.scene.evaluate((scene) => scene.link());
    await show(page, 'fx=water&t=50');
    await frame(page);
    await page.scene.evaluate((scene, keys) => scene.open(keys), link);
    assert.equal(difference(first, await frame(page)), 0, link);

    await page.evaluate(async () => {
      const [gl] = window.probe.live();
      const lose = gl.getExtension('WEBGL_lose_context');
      const event = (type) =>
        new Promise((done) => gl.canvas.addEventListener(type, () => setTimeout(done), { once: true }));
      lose.loseContext();
      await event('webglcontextlost');
      lose.restoreContext();
      await event('webglcontextrestored');
    });
    assert.equal(difference(first, await frame(page)), 0);
  });

  test(`${name}: every control changes the picture`, { tags: ['slow'] }, async () => {
    const page = await open();
    const bases = new Map();
    const dead = [];
    for (const param of own.filter(({ type, key }) => type !== 'list' && key !== 'quality')) {
      const link = `${fx}&${param.when}`;
      if (!bases.has(link)) bases.set(link, await moment(page, link));
      let moved = false;
      for (const value of otherValues(param)) {
        moved ||= difference(bases.get(link), await moment(page, `${link}&${param.key}=${value}`)) > 0;
      }
      if (!moved) dead.push(param.key);
    }
    assert.deepEqual(dead, []);
  });

  test(`${name}: on the weakest device, every tier and view draws, and so do the extremes`, options, async () => {
    const page = await open({ init: weakDevice });
    const views = schema.find(({ key }) => key === 'view').options.map((view) => `view=${view}`);
    for (const link of ['quality=low', 'quality=high', ...views]) {
      assert.ok(contrast(await moment(page, `${fx}&${link}`)) > 0.5, link);
    }
    const numbers = schema.filter(({ type }) => type === 'number');
    for (const pick of [() => 'min', () => 'max', (i) => (i % 2 ? 'min' : 'max'), (i) => (i % 2 ? 'max' : 'min')]) {
      const link = numbers.map((param, i) => `${param.key}=${param[pick(i)]}`).join('&');
      await moment(page, `${fx}&${link}`);
      const answers = await page.scene.evaluate((scene) => [scene.heightAt(0, 0), ...scene.bolts().flat(2)]);
      if (!['ripple', 'ocean', 'storm'].includes(name)) answers.shift();
      assert.ok(
        answers.every((answer) => Number.isFinite(answer)),
        link,
      );
    }
  });

  test(`${name}: the picture does not depend on the frame rate, and a day later it is as smooth`, options, async () => {
    const page = await site.newPage({ width: 64, height: 36, init: manualClock });
    await page.goto(`${site.url}#${fx}&paused=1&ui=0&quality=low`);
    const play = async (start, hertz, count) => {
      await show(page, `${fx}&quality=low&t=${start}`);
      await page.scene.evaluate(
        async (scene, [frames, rate]) => {
          await scene.seek(scene.get().t);
          scene.tap(0.45, 0.7);
          scene.play();
          await window.runFrames(frames, rate);
          scene.pause();
        },
        [count, hertz],
      );
      return frame(page);
    };
    assert.ok(difference(await play(0, 30, 15), await play(0, 144, 72)) < 0.5);

    // Consecutive frames differ no more than they do at the start, where floats are exact.
    const change = async (start) => difference(await play(start, 100, 20), await play(start, 100, 21));
    const [early, late] = [await change(0), await change(86400)];
    assert.ok(late > 0 && late < 4 * early + 1, `${early} at the start, ${late} after a day`);
  });
}
