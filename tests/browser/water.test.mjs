import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { difference, frame, pixel, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const [WIDTH, HEIGHT] = [320, 180];
const CLASSIC = 'fx=water&preset=classic';
const open = () => site.playground('fx=water&paused=1&ui=0&quality=medium');

async function shot(page, link) {
  await show(page, link);
  return frame(page);
}

/** Filters one channel at texture coordinates, as GL does. `wrap` brings a texel's index into range. */
function sample({ width, height, data }, u, v, channel, wrap) {
  const [x, y] = [u * width - 0.5, v * height - 0.5];
  let sum = 0;
  for (const i of [Math.floor(x), Math.floor(x) + 1]) {
    for (const j of [Math.floor(y), Math.floor(y) + 1]) {
      const texel = data[4 * (wrap(j, height) * width + wrap(i, width)) + channel];
      sum += (1 - Math.abs(x - i)) * (1 - Math.abs(y - j)) * texel;
    }
  }
  return sum;
}
const repeat = (i, size) => ((i % size) + size) % size;
const clamp = (i, size) => Math.min(Math.max(i, 0), size - 1);

/** Shows a picture whose colour is `paint(x, y)`, from the top left. */
function setPicture(page, paint) {
  const png = new PNG({ width: WIDTH, height: HEIGHT });
  for (let i = 0; i < WIDTH * HEIGHT; i++) png.data.set([...paint(i % WIDTH, Math.floor(i / WIDTH)), 255], 4 * i);
  return page.scene.evaluate(
    (scene, bytes) => scene.setImage(new Blob([new Uint8Array(bytes)])),
    [...PNG.sync.write(png)],
  );
}

function countPixels({ data }, top, isWanted) {
  let count = 0;
  for (let i = 4 * WIDTH * top; i < data.length; i += 4) count += Number(isWanted(data[i]));
  return count;
}

test('classic is the recipe: the grab, offset by two swinging reads of the noise, times the tint', async (t) => {
  const page = await open();
  const link = `${CLASSIC}&level=1&wildlife=0&t=1.7&period=2&scale=1.5&magnitude=0.08&tint=ffcc99`;
  const grab = await shot(page, `${link}&view=grab`);
  const drawn = await shot(page, link);
  const noise = PNG.sync.read(readFileSync(new URL('../released/noise-1.png', import.meta.url)));
  const s = Math.sin((3 * 1.7) / 2);
  const expected = { ...drawn, data: Buffer.from(drawn.data) };
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [u, v] = [((i % WIDTH) + 0.5) / WIDTH, (Math.floor(i / WIDTH) + 0.5) / HEIGHT];
    const [x, y] = [((2 * u - 1) * WIDTH) / HEIGHT / 1.5, (1 - 2 * v) / 1.5];
    const [dx, dy] = [sample(noise, x + s, y, 0, repeat) / 255 - 0.5, sample(noise, x, y + s, 0, repeat) / 255 - 0.5];
    for (const [channel, tint] of [1, 0.8, 0.6].entries()) {
      expected.data[4 * i + channel] = Math.round(tint * sample(grab, u + 0.08 * dx, v - 0.08 * dy, channel, clamp));
    }
  }
  t.diagnostic(`mean error ${difference(expected, drawn)}`);
  assert.ok(difference(expected, drawn) < 0.3);
});

test('dragged water keeps its distortion in world space, and carries it along in object space', async () => {
  const page = await open();
  const change = async (space) => {
    const before = await shot(page, `${CLASSIC}&view=noise&left=0.1&right=0.7&level=0.8&space=${space}`);
    await page.mouse.move(120, 110);
    await page.mouse.down();
    await page.mouse.move(160, 110, { steps: 2 });
    await page.mouse.up();
    assert.equal(await page.scene.evaluate((scene) => scene.get().left), 0.225);
    const after = await frame(page);
    return Math.max(
      ...[90, 120, 150, 180, 210].map((x) => Math.abs(pixel(before, x, 100)[0] - pixel(after, x, 100)[0])),
    );
  };
  assert.ok((await change('world')) <= 1);
  assert.ok((await change('object')) > 20);
});

test('the guard stops the air bleeding into the water, and the edges smearing', async () => {
  const page = await open();
  const strong = `${CLASSIC}&magnitude=0.4&level=0.5`;
  await setPicture(page, (_, y) => (y < HEIGHT / 2 ? [255, 0, 0] : [0, 0, 255]));
  const bled = async (guard) =>
    countPixels(await shot(page, `${strong}&guard=${guard}`), HEIGHT / 2 + 1, (red) => red > 8);
  assert.ok((await bled(0)) > 200);
  assert.equal(await bled(1), 0);

  // Smearing repeats the outermost pixels, so it makes more of a one-pixel frame.
  await setPicture(page, (x, y) => (x === 0 || x === WIDTH - 1 || y === HEIGHT - 1 ? [255, 0, 0] : [0, 0, 255]));
  const framed = async (guard) =>
    countPixels(await shot(page, `${strong}&guard=${guard}`), HEIGHT / 2, (red) => red > 128);
  assert.ok((await framed(0)) > 2 * (WIDTH + HEIGHT));
  assert.ok((await framed(1)) < 1.2 * (WIDTH + HEIGHT));
});

test('the mirror shows the shore upside down just under the waterline', async () => {
  const page = await open();
  await setPicture(page, (x, y) => (y < HEIGHT / 2 && x < WIDTH / 2 ? [255, 0, 0] : [0, 0, 80]));
  const drawn = await shot(page, `${CLASSIC}&magnitude=0&level=0.5&mirror=1`);
  assert.ok(pixel(drawn, 80, 94)[0] > 120);
  assert.equal(pixel(drawn, 240, 94)[0], 0);
  assert.equal(pixel(drawn, 80, 150)[0], 0);
});

test('the grab is live: what moves behind still water shows through it', async () => {
  const page = await open();
  const moved = async (wildlife) => {
    const link = `${CLASSIC}&level=1&magnitude=0&wildlife=${wildlife}`;
    return difference(await shot(page, `${link}&t=1`), await shot(page, `${link}&t=3`));
  };
  assert.equal(await moved(0), 0);
  assert.ok((await moved(1)) > 0.3);
});
