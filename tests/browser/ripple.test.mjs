import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, frame, pixel, show, useBrowser } from './harness.mjs';
import { drawsSoon, watch } from './probes.mjs';

const site = useBrowser();
const CALM = 'fx=ripple&opening=0&leaves=0';
const open = (options) => site.playground(`${CALM}&paused=1&ui=0&quality=medium`, options);

function tapAndWait(page, x, y, seconds) {
  return page.scene.evaluate(
    (scene, [u, v, wait]) => {
      scene.tap(u, v);
      scene.step(wait);
    },
    [x, y, seconds],
  );
}

test('rings are drawn round and under the pointer at any shape, pixel ratio and tier', { tags: ['slow'] }, async () => {
  for (const [width, height, deviceScaleFactor, quality] of [
    [420, 180, 1, 'low'],
    [200, 200, 1.25, 'medium'],
    [135, 292, 3, 'high'],
  ]) {
    const page = await open({ width, height, deviceScaleFactor });
    await show(page, `${CALM}&view=height&drop=10&quality=${quality}`);
    await page.mouse.click(0.4 * width, 0.5 * height);
    await page.scene.evaluate((scene) => scene.step(0.5));
    const shot = await frame(page);
    const crest = (dx, dy) => {
      const reds = Array.from({ length: 0.2 * shot.width }, (_, r) => {
        return pixel(shot, 0.4 * shot.width + r * dx, 0.5 * shot.height + r * dy)[0];
      });
      return reds.indexOf(Math.max(...reds));
    };
    const radii = [crest(1, 0), crest(-1, 0), crest(0, 1), crest(0, -1), crest(0.6, 0.8)];
    assert.ok(Math.min(...radii) > 0.04 * shot.width, `${radii}`);
    assert.ok(Math.max(...radii) - Math.min(...radii) <= 2 + 0.01 * shot.width, `${radii}`);
  }
});

test('a tilted camera puts the drop under the pointer', async () => {
  const page = await open();
  await show(page, `${CALM}&view=height&tilt=55&drop=8`);
  await tapAndWait(page, 0.8, 0.25, 0);
  const shot = await frame(page);
  assert.ok(pixel(shot, 0.8 * 320, 0.25 * 180)[0] > 200);
  assert.ok(pixel(shot, 0.8 * 320, 0.45 * 180)[0] < 60);
});

test('caustics move light about without making or losing much of it', { tags: ['slow'] }, async () => {
  const page = await open({ width: 640, height: 360 });
  for (const quality of ['medium', 'high']) {
    await show(page, `${CALM}&view=caustics&breeze=0.3&life=2&t=5&quality=${quality}`);
    const light = (await frame(page)).data.filter((_, i) => i % 4 === 0);
    const [mean, peak] = light.reduce(
      ([sum, most], red) => [sum + (4 * (red / 255) ** 2) / light.length, Math.max(most, 4 * (red / 255) ** 2)],
      [0, 0],
    );
    assert.ok(Math.abs(mean - 1) < 0.1 && peak > 2, `${quality}: mean ${mean}, peak ${peak}`);
  }
});

test('a drag leaves a wake along its path', async () => {
  const page = await open();
  await show(page, `${CALM}&size=3&drop=20`);
  await page.mouse.move(40, 90);
  await page.mouse.down();
  for (let x = 60; x <= 280; x += 20) {
    await page.scene.evaluate((scene) => scene.step(0.05));
    await page.mouse.move(x, 90);
  }
  const [on, beside] = await page.scene.evaluate((scene) =>
    [0, 0.6].map((z) => Math.max(...[0.7, 0.75, 0.8, 0.85].map((x) => Math.abs(scene.heightAt(x, z))))),
  );
  assert.ok(on > 1e-3 && on > 20 * beside, `${on} on the path, ${beside} beside it`);
});

test('a settled surface draws nothing until the next click, and looks as it did before', async () => {
  const page = await open({ init: watch });
  await show(page, `${CALM}&life=1&leaves=3`);
  const before = await frame(page);
  await tapAndWait(page, 0.5, 0.5, 1.1);
  await page.scene.evaluate((scene) => scene.play());
  assert.equal(await drawsSoon(page), 0);
  assert.equal(difference(before, await frame(page)), 0);
  await page.mouse.click(100, 100);
  assert.ok((await drawsSoon(page, 2)) > 0);
});

test('the cheaper shader for level water leaves no seam, at any tilt or size', { tags: ['slow'] }, async () => {
  const body = '<squall-scene params="paused=1&quality=low"></squall-scene>';
  const quick = await site.host(body);
  const plain = await site.host(body, { init: readSlopesEverywhere });
  for (const keys of ['', 'tilt=60&size=0.3', 'model=history&floor=tiles', 'walls=1&floor=none']) {
    const [a, b] = await Promise.all(
      [quick, plain].map(async (page) => {
        await page.scene.evaluate((scene, link) => {
          scene.open(`fx=ripple&paused=1&quality=low&opening=0&${link}`);
          scene.tap(0.7, 0.3);
          scene.step(0.1);
        }, keys);
        return frame(page);
      }),
    );
    assert.ok(await plain.evaluate(() => window.patched));
    assert.equal(a.data.filter((value, i) => Math.abs(value - b.data[i]) > 4).length, 0, keys);
  }
});

function readSlopesEverywhere() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    window.patched ||= text.includes('#define LEVEL_WATER');
    shaderSource.call(this, shader, text.replace('#define LEVEL_WATER', ''));
  };
}
